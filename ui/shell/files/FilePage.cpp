#include "ui/shell/files/FilePage.h"

#include "ui/shell/files/ExportMenu.h"
#include "ui/shell/files/GameList.h"
#include "ui/shell/settings/SettingsButton.h"

#include <QKeyEvent>

namespace lan {

FilePage::FilePage(GameFilePtr file, const GameUi &ui, Preferences &preferences)
    : m_file(std::move(file)), m_ui(ui), m_preferences(preferences), m_list(new GameList(m_file))
{
    const QString name = m_file->name().isEmpty() ? tr("From text") : m_file->name();
    QLayout *bar = makeRow({m_back,
                            makeLabel(ui.game().info().name, Type::Heading),
                            {makeElidedLabel(name, Type::Body, Tone::Muted), 1},
                            m_pager,
                            m_export,
                            makeSettingsButton(preferences)},
                           space::medium);
    bar->setContentsMargins(space::narrow, space::narrow, space::narrow, space::narrow);
    setLayout(makeColumn({bar, {m_list, 1}, {m_gameSlot, 1}}, 0));

    auto *menu = new ExportMenu(m_export);
    menu->addNotationActions(*ui.game().notation(), {[this] { return m_file->record(m_index); },
                                                     [this] { return m_panel->shownState(); }});
    connect(menu, &ExportMenu::reported, this, &FilePage::reported);
    connect(m_back, &QPushButton::clicked, this, &FilePage::goBack);
    connect(m_previous, &QPushButton::clicked, this, [this] { showNeighbour(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { showNeighbour(1); });
    connect(m_list, &GameList::chosen, this, &FilePage::showGame);

    showList();
    if (!hasList())
        showGame(0);
}

void FilePage::showList()
{
    m_panel = nullptr;
    m_list->show();
    setFocusProxy(m_list);
    setFocus();
    clearLayout(m_gameSlot);
    m_pager->hide();
    m_export->hide();
    m_back->setText(tr("Home"));
}

void FilePage::showGame(int index)
{
    auto sheet = Scoresheet::ofRecord(m_ui.game(), m_file->record(index));
    if (!sheet) {
        // Queued, because nothing is connected yet during construction.
        QMetaObject::invokeMethod(
            this, [this, cause = sheet.error().message] { emit reported(cause); },
            Qt::QueuedConnection);
        return;
    }
    m_index = index;
    m_list->select(index);
    m_list->hide();
    clearLayout(m_gameSlot);
    m_panel = new RecordPanel(m_ui, std::move(*sheet), m_file->summary(index), m_preferences);
    connect(m_panel, &RecordPanel::continued, this, &FilePage::continued);
    connect(m_panel, &RecordPanel::reviewWanted, this,
            [this, index] { emit reviewWanted({.ui = &m_ui, .record = m_file->record(index)}); });
    m_gameSlot->addWidget(m_panel);
    m_panel->show();
    setFocusProxy(m_panel);
    setFocus();

    m_back->setText(hasList() ? tr("All games") : tr("Home"));
    m_place->setText(tr("Game %L1 of %L2").arg(index + 1).arg(m_file->size()));
    m_previous->setEnabled(m_list->neighbourOf(index, -1).has_value());
    m_next->setEnabled(m_list->neighbourOf(index, 1).has_value());
    m_pager->setVisible(hasList());
    m_export->show();
}

void FilePage::showNeighbour(int direction)
{
    if (const auto index = m_list->neighbourOf(m_index, direction))
        showGame(*index);
}

void FilePage::goBack()
{
    if (m_panel && hasList())
        showList();
    else
        emit left();
}

void FilePage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        goBack();
    else if (m_panel && (event->key() == Qt::Key_N || event->key() == Qt::Key_P))
        showNeighbour(event->key() == Qt::Key_N ? 1 : -1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace lan
