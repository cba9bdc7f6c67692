#pragma once

#include "ui/shell/Reception.h"

#include <QWidget>

namespace lan {

class RecordStrip;

class HomePage : public QWidget
{
    Q_OBJECT

public:
    HomePage(Reception &reception, Preferences &preferences, const Looks &looks);

signals:
    void hostChosen();
    void soloChosen();
    void openChosen();

protected:
    void showEvent(QShowEvent *) override;

private:
    QLayout *profileRow();
    QWidget *avatarButton();

    Reception &m_reception;
    Preferences &m_preferences;
    RecordStrip *m_record;
};

} // namespace lan
