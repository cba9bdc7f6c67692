#include "ui/shell/setup/SetupPanel.h"

#include "core/match/OutsideEngine.h"
#include "ui/kit/theme/Icons.h"
#include "ui/shell/settings/Preferences.h"
#include "ui/shell/setup/GameSettingsForm.h"
#include "ui/shell/setup/LevelPicker.h"
#include "ui/shell/setup/OptionButton.h"
#include "ui/shell/setup/RulesSummary.h"
#include "ui/shell/setup/SideName.h"
#include "ui/shell/setup/UsableSettings.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace lan {
namespace {

constexpr int randomSide = 2;

QString confirmLabelOf(const Setup &setup)
{
    return !setup.confirmLabel.isEmpty()   ? setup.confirmLabel
           : setup.mode == SetupMode::Solo ? SetupPanel::tr("Start game")
                                           : SetupPanel::tr("Open table");
}

Setting strengthRow(const OutsideEngine &engine)
{
    constexpr int eloStep = 50;
    const OutsideEngine::Strength strength = engine.strength();
    return {strength.setting, SetupPanel::tr("Engine strength (Elo)"),
            Setting::Slider{strength.weakest, strength.strongest, eloStep}};
}

bool choosesStart(const QString &key)
{
    return key == Setting::startPosition().key || key == u"variant";
}

std::vector<Setting> settingsOf(const GameUi &ui, const Setup &setup)
{
    std::vector<Setting> settings = ui.settings();
    // Given moves fit only the position that they were made from.
    std::erase_if(settings, [&](const Setting &setting) {
        return setup.given.contains(setting.key) ||
               (!setup.given.isEmpty() && choosesStart(setting.key));
    });
    if (setup.absence != Absence::Wait)
        std::ranges::copy(tableRows(ui.game().info()), std::inserter(settings, settings.begin()));
    return settings;
}

QString introduction(const GameInfo &game, const QJsonObject &given)
{
    if (given.isEmpty())
        return game.description;
    const QJsonArray moves = given["moves"].toArray();
    return moves.isEmpty()
               ? SetupPanel::tr("The game starts from the position that you opened.")
               : SetupPanel::tr("The game goes on from the position that you opened, after %1.")
                     .arg(moves.last().toString());
}

} // namespace

SetupPanel::SetupPanel(const GameUi &ui, const Setup &setup)
    : m_ui(ui),
      m_setup(setup),
      m_houseRules(new GameSettingsForm(settingsOf(ui, setup))),
      m_confirm(makeButton(confirmLabelOf(setup), Emphasis::Primary))
{
    const GameInfo game = ui.game().info();
    QPushButton *disclosure =
        makeButton(tr("House rules"), Emphasis::Quiet, setup.current.isEmpty() ? "down" : "up");
    disclosure->setIconSize({12, 12});
    connect(disclosure, &QPushButton::clicked, this, [this, disclosure] {
        m_houseRules->isHidden() ? m_houseRules->reveal() : m_houseRules->hide();
        disclosure->setIcon(lineIcon(m_houseRules->isHidden() ? "down" : "up"));
        check();
    });

    if (findEngine(ui.game(), setup.chosenEngine))
        m_strength = new GameSettingsForm({strengthRow(*ui.game().engine())});

    QVBoxLayout *options =
        makeColumn({makeParagraph(introduction(game, setup.given))}, space::medium);
    if (setup.mode == SetupMode::Solo)
        options->addLayout(botSection());
    if ((setup.mode == SetupMode::Solo || setup.position) && game.maxPlayers == 2 &&
        ui.game().notation())
        options->addLayout(sideSection());
    QLayout *heading = makeRow({makeLabel(tr("Rules"), Type::Strong), layoutStretch, disclosure});
    QVBoxLayout *rules = makeColumn({makeColumn({heading, presetSection()}, 2), m_houseRules});
    // At a table for friends, the engine is one of the bots that the lobby offers.
    if (m_strength && setup.mode != SetupMode::Solo) {
        rules->addWidget(m_strength);
        connect(disclosure, &QPushButton::clicked, this,
                [this] { m_strength->setHidden(m_houseRules->isHidden()); });
    }
    rules->addStretch();
    options->addLayout(rules, 1);
    options->setContentsMargins(0, 0, 2, space::narrow);
    QVBoxLayout *column = makeColumn({makeElidedLabel(game.name, Type::Title),
                                      {makeScrollArea(options), 1},
                                      m_problem,
                                      m_confirm});
    if (setup.mode == SetupMode::Solo) {
        QPushButton *seats = makeButton(tr("Add people, or mix the bots"), Emphasis::Quiet);
        setPlainToolTip(seats,
                        tr("Mix bots of different levels, or share this computer with a friend."));
        connect(seats, &QPushButton::clicked, this, [this] {
            if (!m_confirm->isEnabled())
                return;
            remember();
            emit confirmed({m_ui.game().info().key, settings()});
        });
        column->addWidget(seats);
    }
    setLayout(makeColumn({makeCard(column)}));
    m_confirm->setMinimumHeight(44);
    m_houseRules->setHidden(setup.current.isEmpty());

    m_houseRules->setValues(
        {{absenceSetting, wireName(game.maySkip ? setup.absence : Absence::Wait)},
         {turnSecondsSetting, QJsonValue()}});
    usePreset(0);
    if (m_strength)
        m_strength->setHidden(setup.mode == SetupMode::Solo || m_houseRules->isHidden());
    if (!setup.current.isEmpty())
        startFrom(setup.current);
    else if (setup.memory)
        recall();
    connect(m_presets, &QButtonGroup::idClicked, this, &SetupPanel::usePreset);
    // The arrow keys toggle a button without clicking it.
    connect(m_presets, &QButtonGroup::idToggled, this, [this](int index, bool isChosen) {
        if (isChosen)
            usePreset(index);
    });
    connect(m_confirm, &QPushButton::clicked, this, &SetupPanel::confirm);
    connect(m_houseRules, &GameSettingsForm::edited, this, [this] {
        m_presetSummary->setText(tr("With your own house rules."));
        check();
    });
}

QLayout *SetupPanel::presetSection()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    const std::vector<Preset> presets = m_ui.presets();
    const auto isShort = [](const Preset &preset) { return preset.name.size() <= 9; };
    const int columns = presets.size() == 3 && std::ranges::all_of(presets, isShort) ? 3 : 2;
    int index = 0;
    for (const Preset &preset : presets) {
        const int place = grid->count();
        if (m_setup.given.isEmpty() || std::ranges::none_of(preset.settings.keys(), choosesStart))
            grid->addWidget(addOption(m_presets, preset.name, index), place / columns,
                            place % columns);
        ++index;
    }
    return makeColumn({grid, m_presetSummary}, 6);
}

QLayout *SetupPanel::botSection()
{
    const GameInfo game = m_ui.game().info();
    const bool hasOneBot = game.minPlayers == game.maxPlayers;
    m_level = new LevelPicker(hasOneBot ? tr("Opponent") : tr("Level"), game,
                              m_setup.memory ? &m_setup.memory->stats() : nullptr);
    QVBoxLayout *strength = makeColumn({m_level}, 6);
    if (const auto program = findEngine(m_ui.game(), m_setup.chosenEngine); program && m_strength) {
        m_level->offerEngine(*program);
        connect(m_level, &LevelPicker::changed, this,
                [this] { m_strength->setVisible(m_level->chosen() == Level::Engine); });
        strength->addWidget(m_strength);
    }
    if (hasOneBot)
        return strength;

    QHBoxLayout *counts = makeRow({}, space::tiny);
    for (int count = game.minPlayers - 1; count < game.maxPlayers; ++count) {
        QPushButton *button = addOption(m_botCounts, QLocale().toString(count), count);
        button->setAccessibleName(count == 1 ? tr("1 bot") : tr("%n bots", nullptr, count));
        counts->addWidget(button);
    }
    connect(m_botCounts, &QButtonGroup::idToggled, this, [this](int count, bool isChosen) {
        if (isChosen)
            m_level->setBotCount(count);
    });
    m_botCounts->button(usualBotCount(game))->setChecked(true);
    return makeColumn({makeLabel(tr("Bots"), Type::Strong), counts, strength}, 6);
}

QLayout *SetupPanel::sideSection()
{
    const GameInfo game = m_ui.game().info();
    QHBoxLayout *sides = makeRow({}, 6);
    for (const Seat seat : firstSeats(2))
        sides->addWidget(addOption(m_sides, sideName(game.seatStyles.at(std::size_t(seat.index()))),
                                   seat.index()));
    sides->addWidget(addOption(m_sides, tr("Random"), randomSide));
    m_sides->button(m_setup.suggestedSeat.index())->setChecked(true);
    QVBoxLayout *section = makeColumn({makeLabel(tr("Your side"), Type::Strong), sides}, 6);
    if (m_setup.mode != SetupMode::Solo)
        section->addWidget(makeParagraph(
            tr("You get it when your guest sits down, and they get the other."), Type::Caption));
    return section;
}

QJsonObject SetupPanel::presetValues(int index) const
{
    const Preset preset = m_ui.presets().at(std::size_t(index));
    const auto rules =
        m_ui.game().configure({{"settings", preset.settings}}, ConfigSource::Overrides);
    return rules ? (*rules)->config()["settings"].toObject() : preset.settings;
}

void SetupPanel::usePreset(int index)
{
    const Preset preset = m_ui.presets().at(std::size_t(index));
    QJsonObject values = presetValues(index);
    for (const Setting &row : tableRows(m_ui.game().info()))
        values[row.key] = m_houseRules->values().value(row.key);
    for (const QString &key : m_houseRules->typed().keys())
        if (!preset.settings.contains(key))
            values[key] = m_houseRules->typed().value(key);
    if (m_strength && m_strength->values().isEmpty())
        m_strength->setValues(values);
    for (const QString &key : m_setup.given.keys())
        values[key] = m_setup.given.value(key);
    m_houseRules->setValues(values);
    m_presets->button(index)->setChecked(true);
    m_presetSummary->setText(preset.summary);
    check();
}

void SetupPanel::startFrom(const QJsonObject &values)
{
    QJsonObject all = m_houseRules->values();
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        all[entry.key()] = entry.value();
    m_houseRules->setValues(all);
    if (m_strength)
        m_strength->setValues(all);

    const QJsonObject rules = rulesOf(m_ui, all);
    const auto differences = [&](QAbstractButton *preset) {
        const QJsonObject usual = rulesOf(m_ui, presetValues(m_presets->id(preset)));
        return std::ranges::count_if(rules.keys(),
                                     [&](const QString &key) { return rules[key] != usual[key]; });
    };
    std::ranges::min(m_presets->buttons(), {}, differences)->setChecked(true);
    // House rules may be folded away, so their summary says what is in force.
    const auto preset = presetOf(m_ui, all);
    m_presetSummary->setText(preset ? preset->summary : rulesSummary(m_ui, all));
    check();
}

void SetupPanel::recall()
{
    const GameInfo game = m_ui.game().info();
    const RememberedSetup last = m_setup.memory->rememberedSetup(game.key);
    const auto select = [](const QButtonGroup *options, int id) {
        if (QAbstractButton *option = options->button(id))
            option->setChecked(true);
    };
    if (last.level && m_level)
        m_level->choose(*last.level);
    if (last.bots)
        select(m_botCounts, *last.bots);
    // A position has its own side to move, and may not fit the remembered rules.
    if (m_setup.position)
        return;
    if (last.side)
        select(m_sides, *last.side);
    QJsonObject values = usableSettings(m_ui, presetValues(0), last.settings);
    for (const Setting &row : tableRows(game))
        if (m_setup.absence != Absence::Wait && isOffered(row, last.settings[row.key]))
            values[row.key] = last.settings[row.key];
    startFrom(values);
}

void SetupPanel::remember() const
{
    if (!m_setup.memory || m_setup.position)
        return;
    const QString game = m_ui.game().info().key;
    RememberedSetup last = m_setup.memory->rememberedSetup(game);
    const QJsonObject before = std::exchange(last.settings, settings());
    // The form did not ask.
    if (m_setup.absence == Absence::Wait)
        for (const Setting &row : tableRows(m_ui.game().info()))
            last.settings.insert(row.key, before[row.key]);
    // A start that is not a preset's was meant for one game.
    const QJsonObject usual = presetValues(m_presets->checkedId());
    for (const QString &key :
         {Setting::startPosition().key, QString("moves"), QString("annotatedGame")})
        if (last.settings.value(key) != usual[key])
            last.settings.remove(key);
    if (m_level)
        last.level = m_level->chosen();
    if (m_botCounts->checkedButton())
        last.bots = m_botCounts->checkedId();
    if (m_sides->checkedButton())
        last.side = m_sides->checkedId();
    m_setup.memory->setRememberedSetup(game, last);
}

void SetupPanel::check()
{
    const Result<> verdict = checkSettings(m_ui, settings());
    QString problem = verdict ? QString() : verdict.error().message;
    // Players know a setting by its label, not by its key.
    for (const Setting &setting : m_ui.settings())
        problem.replace("\"settings." + setting.key + '"', '"' + setting.label + '"');

    bool isShownInPlace = false;
    for (const Setting &setting : settingsOf(m_ui, m_setup)) {
        if (!std::holds_alternative<Setting::Text>(setting.control))
            continue;
        QJsonObject without = settings();
        without.remove(setting.key);
        const bool isAtFault = !verdict && checkSettings(m_ui, without);
        m_houseRules->setProblem(setting.key, isAtFault ? problem : QString());
        isShownInPlace |= isAtFault && !m_houseRules->isHidden();
    }
    m_problem->setText(problem);
    m_problem->setVisible(!verdict && !isShownInPlace);
    setDisabledReason(m_confirm, problem);
}

QJsonObject SetupPanel::settings() const
{
    QJsonObject all = m_houseRules->values();
    if (m_strength) {
        const QString key = m_ui.game().engine()->strength().setting;
        all[key] = m_strength->values().value(key);
    }
    return all;
}

GameChoice SetupPanel::choice() const
{
    const GameInfo game = m_ui.game().info();
    GameChoice chosen{game.key, settings()};
    if (m_setup.mode == SetupMode::Solo) {
        const int count =
            m_botCounts->checkedButton() ? m_botCounts->checkedId() : game.maxPlayers - 1;
        chosen.bots.assign(std::size_t(count), m_level->level());
        chosen.match = m_level->match();
        chosen.startsAtOnce = true;
    }
    if (const int side = m_sides->checkedId(); side >= 0)
        chosen.ownSeat = Seat(side == randomSide ? QRandomGenerator::global()->bounded(2) : side);
    return chosen;
}

void SetupPanel::confirm()
{
    if (!m_confirm->isEnabled())
        return;
    remember();
    emit confirmed(choice());
}

} // namespace lan
