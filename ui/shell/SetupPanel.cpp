#include "ui/shell/SetupPanel.h"

#include "ui/kit/Widgets.h"
#include "ui/shell/HouseRules.h"

#include <QButtonGroup>

namespace lan {
namespace {

QPushButton *addOption(QButtonGroup *group, const QString &label, int id)
{
    QPushButton *button = makeButton(label);
    button->setCheckable(true);
    button->setMinimumWidth(24);
    group->addButton(button, id);
    return button;
}

std::vector<Setting> settingsOf(const GameLook &look, Absence absence)
{
    std::vector<Setting> settings = look.settings();
    if (absence != Absence::Wait) {
        const auto option = [](Absence value, const QString &label) {
            return std::pair(QJsonValue(wireName(value)), label);
        };
        settings.push_back(
            {absenceSetting, SetupPanel::tr("When a player is away"),
             Setting::Choice{{option(Absence::Bot, SetupPanel::tr("A bot keeps the seat warm")),
                              option(Absence::Skip, SetupPanel::tr("Skip their turns")),
                              option(Absence::Wait, SetupPanel::tr("Wait for them"))}}});
    }
    return settings;
}

} // namespace

SetupPanel::SetupPanel(const GameLook &look, const Setup &setup)
    : m_look(look),
      m_setup(setup),
      m_houseRules(new HouseRules(settingsOf(look, setup.absence))),
      m_presets(new QButtonGroup(this)),
      m_levels(new QButtonGroup(this)),
      m_botCounts(new QButtonGroup(this)),
      m_presetSummary(makeParagraph({}, Type::Caption)),
      m_problem(makeParagraph({}, Type::Body, Tone::Danger)),
      m_confirm(makeButton(setup.occasion == Occasion::Solo ? tr("Start game") : tr("Open table"),
                           Emphasis::Primary))
{
    const GameInfo game = look.game().info();
    QPushButton *disclosure = makeButton(tr("House rules"), Emphasis::Quiet, "down");
    disclosure->setIconSize({12, 12});
    connect(disclosure, &QPushButton::clicked, this,
            [this] { m_houseRules->setVisible(m_houseRules->isHidden()); });

    QVBoxLayout *options = makeColumn({makeParagraph(game.description)}, space::medium);
    if (setup.occasion == Occasion::Solo)
        options->addLayout(botSection());
    options->addLayout(
        makeColumn({presetSection(), makeRow({disclosure, spring}), m_houseRules, spring}));
    options->setContentsMargins(0, 0, 2, space::small);
    QVBoxLayout *column = makeColumn(
        {makeLine(game.name, Type::Title), {makeScrolling(options), 1}, m_problem, m_confirm});
    if (setup.occasion == Occasion::Solo) {
        QPushButton *seats = makeButton(tr("Choose the seats myself"), Emphasis::Quiet);
        setPlainToolTip(seats,
                        tr("Mix bots of different levels, or share this computer with a friend."));
        connect(seats, &QPushButton::clicked, this, [this] {
            if (m_confirm->isEnabled())
                emit confirmed({m_look.game().info().key, m_houseRules->values()});
        });
        column->addWidget(seats);
    }
    setLayout(makeColumn({makeCard(column)}));
    m_confirm->setMinimumHeight(44);
    m_houseRules->hide();

    m_houseRules->setValues({{absenceSetting, wireName(setup.absence)}});
    usePreset(0);
    connect(m_presets, &QButtonGroup::idClicked, this, &SetupPanel::usePreset);
    connect(m_confirm, &QPushButton::clicked, this, &SetupPanel::confirm);
    connect(m_houseRules, &HouseRules::edited, this, [this] {
        m_presetSummary->setText(tr("With your own house rules."));
        check();
    });
}

QLayout *SetupPanel::presetSection()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    int index = 0;
    for (const Preset &preset : m_look.presets()) {
        grid->addWidget(addOption(m_presets, preset.name, index), index / 2, index % 2);
        ++index;
    }
    return makeColumn({makeLabel(tr("Rules"), Type::Strong), grid, m_presetSummary}, 6);
}

QLayout *SetupPanel::botSection()
{
    const GameInfo game = m_look.game().info();
    QHBoxLayout *levels = makeRow({}, 6);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard})
        levels->addWidget(addOption(m_levels, levelName(level), int(level)));
    m_levels->button(int(Level::Medium))->setChecked(true);
    if (game.minPlayers == game.maxPlayers)
        return makeColumn({makeLabel(tr("Opponent"), Type::Strong), levels}, 6);

    constexpr int usualBots = 3;
    QHBoxLayout *counts = makeRow({}, space::tiny);
    for (int count = game.minPlayers - 1; count < game.maxPlayers; ++count) {
        QPushButton *button = addOption(m_botCounts, QLocale().toString(count), count);
        button->setStyleSheet("padding: 7px 0;");
        button->setAccessibleName(tr("%n bots", nullptr, count));
        counts->addWidget(button);
    }
    m_botCounts->button(qBound(game.minPlayers - 1, usualBots, game.maxPlayers - 1))
        ->setChecked(true);
    return makeColumn({makeLabel(tr("Bots"), Type::Strong), counts, levels}, 6);
}

void SetupPanel::usePreset(int index)
{
    const Preset preset = m_look.presets().at(std::size_t(index));
    const auto rules =
        m_look.game().configure({{"settings", preset.settings}}, ConfigSource::Overrides);
    QJsonObject values = rules ? (*rules)->config()["settings"].toObject() : preset.settings;
    values[absenceSetting] = m_houseRules->values()[absenceSetting];
    for (const QString &key : m_setup.given.keys())
        values[key] = m_setup.given.value(key);
    m_houseRules->setValues(values);
    m_presets->button(index)->setChecked(true);
    m_presetSummary->setText(preset.summary);
    check();
}

void SetupPanel::check()
{
    QJsonObject settings = m_houseRules->values();
    settings.remove(absenceSetting);
    const auto rules = m_look.game().configure({{"settings", settings}}, ConfigSource::Overrides);
    QString problem = rules ? QString() : rules.error().message;
    // Players know a setting by its label, not by its key.
    for (const Setting &setting : m_look.settings())
        problem.replace("\"settings." + setting.key + '"', '"' + setting.label + '"');
    m_problem->setText(problem);
    m_problem->setVisible(!rules);
    setWhyNot(m_confirm, problem);
}

GameChoice SetupPanel::choice() const
{
    const GameInfo game = m_look.game().info();
    GameChoice chosen{game.key, m_houseRules->values()};
    if (m_setup.occasion == Occasion::Solo) {
        const int count =
            m_botCounts->checkedButton() ? m_botCounts->checkedId() : game.maxPlayers - 1;
        chosen.bots.assign(std::size_t(count), Level(m_levels->checkedId()));
        chosen.startsAtOnce = true;
        chosen.ownSeat = m_setup.suggestedSeat;
    }
    return chosen;
}

void SetupPanel::confirm()
{
    if (m_confirm->isEnabled())
        emit confirmed(choice());
}

} // namespace lan
