#include "ui/shell/settings/SettingsButton.h"

#include "core/match/OutsideEngine.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/help/WindowActions.h"
#include "ui/shell/widgets/Dialogs.h"
#include "ui/sound/SoundPlayer.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QSlider>
#include <QWidgetAction>

namespace lan {
namespace {

constexpr auto settingsButtonName = "settingsButton";

struct Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

/// `labels` are in the order of the enum's values.
template <class Enum>
void addChoices(QMenu *menu, const QStringList &labels, Preferences &preferences,
                Enum (Preferences::*get)() const, void (Preferences::*set)(Enum))
{
    auto *group = new QActionGroup(menu);
    for (int index = 0; index < labels.size(); ++index) {
        QAction *action = group->addAction(menu->addAction(labels[index]));
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [=, &preferences] { (preferences.*set)(Enum(index)); });
        QObject::connect(menu, &QMenu::aboutToShow, action, [=, &preferences] {
            action->setChecked((preferences.*get)() == Enum(index));
        });
    }
}

/// Leaves Up and Down to the menu that it is in.
class MenuSlider : public QSlider
{
public:
    MenuSlider() : QSlider(Qt::Horizontal) {}

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            event->ignore();
        else
            QSlider::keyPressEvent(event);
    }
};

void addSoundChoices(QMenu *menu, Preferences &preferences)
{
    const QString label = Settings::tr("Volume");
    auto *slider = new MenuSlider;
    slider->setAccessibleName(label);
    slider->setRange(0, SoundPlayer::fullVolume);
    slider->setSingleStep(5);
    slider->setTracking(false);
    QHBoxLayout *row = makeRow({makeLabel(label), {slider, 1}}, space::medium);
    row->setContentsMargins(space::huge + space::narrow, space::narrow, space::large,
                            space::narrow);
    QWidget *box = makeContainer(row);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setFocusProxy(slider);
    auto *volume = new QWidgetAction(menu);
    volume->setDefaultWidget(box);
    menu->addAction(volume);
    QAction *mute = menu->addAction(Settings::tr("Mute"));
    mute->setCheckable(true);

    QObject::connect(slider, &QSlider::valueChanged, &preferences, [mute, &preferences](int value) {
        preferences.setVolume(value);
        preferences.setMuted(false);
        mute->setChecked(false);
        soundPlayer().play(Sound::Turn);
    });
    QObject::connect(mute, &QAction::triggered, &preferences, &Preferences::setMuted);
    QObject::connect(menu, &QMenu::aboutToShow, slider, [=, &preferences] {
        const QSignalBlocker unheard(slider);
        slider->setValue(preferences.volume());
        mute->setChecked(preferences.isMuted());
    });
}

void addLanguageChoices(QMenu *menu, Preferences &preferences)
{
    QMenu *languages = menu->addMenu(Settings::tr("Language"));
    auto *group = new QActionGroup(languages);
    const auto offer = [&](const QString &label, std::optional<Language> language) {
        QAction *action = group->addAction(languages->addAction(label));
        action->setCheckable(true);
        action->setChecked(preferences.language() == language);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [language, &preferences] { preferences.setLanguage(language); });
    };
    offer(Settings::tr("As the system"), {});
    for (std::size_t index = 0; index < wireNames(Language()).size(); ++index)
        offer(nativeName(Language(index)), Language(index));
}

void askForEngine(QWidget *window, Preferences &preferences)
{
    auto *dialog = new QFileDialog(window, Settings::tr("Choose a UCI engine"),
                                   QFileInfo(preferences.engine()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    const auto use = [window, &preferences](const QString &path) {
        const auto program = checkedProgram(path);
        if (program)
            return preferences.setEngine(*program);
        askQuestion(window, program.error().message, Settings::tr("Choose another"),
                    [window, &preferences] { askForEngine(window, preferences); });
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, window, use);
    dialog->open();
}

void addEngineChoices(QMenu *menu, QWidget *button, Preferences &preferences)
{
    QAction *found = menu->addAction(Settings::tr("Use an installed UCI engine"));
    QAction *chosen = menu->addAction(QString());
    found->setCheckable(true);
    chosen->setCheckable(true);
    QObject::connect(found, &QAction::triggered, &preferences,
                     [&preferences] { preferences.setEngine({}); });
    QObject::connect(chosen, &QAction::triggered, &preferences,
                     [button, &preferences] { askForEngine(button->window(), preferences); });
    QObject::connect(menu, &QMenu::aboutToShow, chosen, [=, &preferences] {
        const QString path = preferences.engine();
        const QString name = QFileInfo(path).fileName().replace('&', "&&");
        found->setChecked(path.isEmpty());
        chosen->setChecked(!path.isEmpty());
        chosen->setText(path.isEmpty() ? Settings::tr("Choose a UCI engine…")
                        : checkedProgram(path)
                            ? Settings::tr("UCI engine: %1…").arg(name)
                            : Settings::tr("UCI engine: %1 (missing)…").arg(name));
    });
}

} // namespace

QPushButton *makeSettingsButton(Preferences &preferences, SettingsPlace place)
{
    QPushButton *button = makeIconButton("sliders", Settings::tr("Settings"));
    button->setObjectName(settingsButtonName);
    auto *menu = new QMenu(button);
    addChoices(menu,
               {Settings::tr("Colours as the system"), Settings::tr("Light"), Settings::tr("Dark")},
               preferences, &Preferences::themeChoice, &Preferences::setThemeChoice);
    menu->addSeparator();
    addChoices(menu,
               {Settings::tr("Slow animations"), Settings::tr("Normal animations"),
                Settings::tr("Fast animations"), Settings::tr("Reduced motion")},
               preferences, &Preferences::motionSpeed, &Preferences::setMotionSpeed);
    menu->addSeparator();
    addSoundChoices(menu, preferences);
    menu->addSeparator();
    if (place == SettingsPlace::Home)
        addLanguageChoices(menu, preferences);
    addEngineChoices(menu, button, preferences);
    menu->addSeparator();
    addEntries(menu, {WindowAction::Keys, WindowAction::FullScreen, WindowAction::Quit});

    button->setMenu(menu);
    return button;
}

void showSettingsMenu(const QWidget &window)
{
    for (QPushButton *button : window.findChildren<QPushButton *>(settingsButtonName))
        if (button->isVisible())
            return button->showMenu();
}

} // namespace lan
