#include "ui/shell/settings/Preferences.h"

#include "core/base/UserText.h"
#include "core/json/Fields.h"
#include "core/json/Json.h"
#include "core/table/Standings.h"
#include "ui/kit/animation/AnimationQueue.h"
#include "ui/kit/theme/Icons.h"
#include "ui/sound/SoundPlayer.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QStyleHints>

namespace lan {

constexpr auto wireNames(ThemeChoice) { return std::array{"system", "light", "dark"}; }
constexpr auto wireNames(MotionSpeed) { return std::array{"slow", "normal", "fast", "off"}; }
constexpr auto wireNames(GuideProgress::State) { return std::array{"unasked", "on", "off"}; }

Preferences::Preferences(const QString &folder)
    : m_file(folder + "/settings.ini", QSettings::IniFormat), m_stats(folder + "/record.ini")
{
    if (!avatarNames().contains(avatar()))
        setAvatar(avatarNames().at(QRandomGenerator::global()->bounded(avatarNames().size())));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Queued, because Qt resets the palette after the signal.
    connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
        [this] {
            if (themeChoice() == ThemeChoice::System)
                applyTheme(ThemeChoice::System);
        },
        Qt::QueuedConnection);
#endif
}

void Preferences::apply() const
{
    setApplicationLanguage(language());
    applyTheme(themeChoice());
    applyVolume();
}

QString Preferences::name() const
{
    if (const auto chosen = checkedUsername(m_file.value("name").toString()))
        return *chosen;
    const auto login =
        checkedUsername(qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")));
    return login ? login->left(1).toUpper() + login->mid(1) : tr("Player");
}

ThemeChoice Preferences::themeChoice() const
{
    return fromWireName<ThemeChoice>(m_file.value("theme").toString().toStdString())
        .value_or(ThemeChoice::System);
}

void Preferences::setThemeChoice(ThemeChoice choice)
{
    m_file.setValue("theme", wireName(choice));
    applyTheme(choice);
}

MotionSpeed Preferences::motionSpeed() const
{
    return fromWireName<MotionSpeed>(m_file.value("motion").toString().toStdString())
        .value_or(MotionSpeed::Normal);
}

void Preferences::setMotionSpeed(MotionSpeed speed)
{
    m_file.setValue("motion", wireName(speed));
    emit motionChanged();
}

qreal Preferences::motionFactor() const
{
    constexpr std::array factors{0.65, 1.0, 1.8, AnimationQueue::noMotion};
    return factors.at(std::size_t(motionSpeed()));
}

std::optional<Language> Preferences::language() const
{
    return languageNamed(m_file.value("language").toString());
}

void Preferences::setLanguage(std::optional<Language> language)
{
    m_file.setValue("language", language ? wireName(*language) : "system");
    setApplicationLanguage(language);
    emit languageChanged();
}

int Preferences::volume() const
{
    constexpr int usual = 70;
    bool isNumber = false;
    const int stored = m_file.value("volume").toInt(&isNumber);
    return isNumber && stored >= 0 && stored <= SoundPlayer::fullVolume ? stored : usual;
}

void Preferences::setVolume(int volume)
{
    m_file.setValue("volume", volume);
    applyVolume();
}

void Preferences::setMuted(bool muted)
{
    m_file.setValue("muted", muted);
    applyVolume();
}

void Preferences::applyVolume() const { soundPlayer().setVolume(isMuted() ? 0 : volume()); }

void Preferences::setEngine(const QString &program)
{
    m_file.setValue("engine", program);
    emit engineChanged();
}

std::optional<RememberedSeat> Preferences::rememberedSeat() const
{
    constexpr qint64 eveningSeconds = qint64(eveningHours) * 3600;
    const QStringList parts = m_file.value("engagement").toStringList();
    if (parts.size() != 4 ||
        parts[3].toLongLong() < QDateTime::currentSecsSinceEpoch() - eveningSeconds)
        return std::nullopt;
    return RememberedSeat{parts[0], parts[1], parts[2]};
}

void Preferences::setRememberedSeat(const std::optional<RememberedSeat> &seat)
{
    if (!seat)
        return m_file.remove("engagement");
    const QString now = QString::number(QDateTime::currentSecsSinceEpoch());
    m_file.setValue("engagement", QStringList{seat->hostId, seat->address, seat->tableId, now});
}

RememberedSetup Preferences::rememberedSetup(const QString &gameType) const
{
    const auto json = parseJsonObject(m_file.value("setup/" + gameType).toString().toUtf8());
    if (!json)
        return {};
    const auto number = [&](const char *key) {
        const int value = json->value(key).toInt(-1);
        return value >= 0 ? std::optional(value) : std::nullopt;
    };
    return {.settings = json->value("settings").toObject(),
            .level = fromWireName<Level>(json->value("level").toString().toStdString()),
            .bots = number("bots"),
            .side = number("side")};
}

void Preferences::setRememberedSetup(const QString &gameType, const RememberedSetup &setup)
{
    QJsonObject json{{"settings", setup.settings}};
    if (setup.level)
        json["level"] = wireName(*setup.level);
    if (setup.bots)
        json["bots"] = *setup.bots;
    if (setup.side)
        json["side"] = *setup.side;
    m_file.setValue("setup/" + gameType, QString::fromUtf8(compactJson(json)));
}

Level Preferences::ownLevelFor(const GameInfo &game, int botCount) const
{
    const auto chosen = rememberedSetup(game.key).level;
    return chosen && chosen != Level::Engine
               ? namedLevelAt(game.levels, game.levels.rankOf(*chosen))
               : m_stats.matchFor(game, qMax(1, botCount)).level;
}

GuideProgress Preferences::guideProgress(const QString &gameType) const
{
    const QStringList parts = m_file.value("guide/" + gameType).toStringList();
    const auto state = fromWireName<GuideProgress::State>(parts.value(0).toStdString());
    return state ? GuideProgress{*state, parts.mid(1)} : GuideProgress();
}

void Preferences::setGuideProgress(const QString &gameType, const GuideProgress &progress)
{
    const QString state = wireName(progress.state);
    m_file.setValue("guide/" + gameType, QStringList{state} + progress.seen);
}

bool Preferences::isRecentTable(const QString &tableId) const
{
    return m_file.value("seats").toStringList().contains(tableId);
}

void Preferences::addRecentTable(const QString &tableId)
{
    constexpr int remembered = 50;
    const QStringList all = QStringList{tableId} + m_file.value("seats").toStringList();
    if (!isRecentTable(tableId))
        m_file.setValue("seats", all.mid(0, remembered));
}

} // namespace lan
