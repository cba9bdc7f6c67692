#pragma once

#include "ui/shell/SetupPanel.h"

class QVBoxLayout;

namespace lan {

/// The games as tiles, beside the chosen one's options.
class ChoosePage : public QWidget
{
    Q_OBJECT

public:
    ChoosePage(const Looks &looks, Occasion occasion, Absence absence,
               const QString &firstChoice = {});

signals:
    void confirmed(const lan::GameChoice &choice);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const GameLook &look);

    Occasion m_occasion;
    Absence m_absence;
    QVBoxLayout *m_side;
    SetupPanel *m_panel = nullptr;
};

} // namespace lan
