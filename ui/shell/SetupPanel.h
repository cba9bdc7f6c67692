#pragma once

#include "core/match/Absence.h"
#include "ui/kit/GameLook.h"
#include "ui/shell/GameChoice.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace lan {

class HouseRules;

enum class Occasion { Solo, Lan, PlayOn };

/// One game's presets, house rules and, for solo play, its bots.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    /// `absence` is the table's rule for players who are away, to start from.
    SetupPanel(const GameLook &look, Occasion occasion, Absence absence);

    void confirm();

signals:
    void confirmed(const lan::GameChoice &choice);

private:
    QLayout *presetSection();
    QLayout *botSection();
    void usePreset(int index);
    void check();
    GameChoice choice() const;

    const GameLook &m_look;
    Occasion m_occasion;
    HouseRules *m_houseRules;
    QButtonGroup *m_presets;
    QButtonGroup *m_levels;
    QButtonGroup *m_botCounts;
    QLabel *m_presetSummary;
    QLabel *m_problem;
    QPushButton *m_confirm;
};

} // namespace lan
