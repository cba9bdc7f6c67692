#include "ui/shell/setup/SetupPage.h"

#include "ui/shell/setup/PositionPicture.h"
#include "ui/shell/widgets/Tiles.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace lan {

SetupPage::SetupPage(const GameUis &uis, const Setup &setup, const QString &firstChoice)
    : m_setup(setup)
{
    QWidget *games = setup.position ? positionPicture(*uis.front()) : tiles(uis, firstChoice);
    // They are the settings of the game that is now chosen, and of no other.
    m_setup.current = {};

    QPushButton *back = makeButton(tr("Back"), Emphasis::Quiet, "back");
    connect(back, &QPushButton::clicked, this, &SetupPage::cancelled);
    const QString title = !setup.title.isEmpty()          ? setup.title
                          : setup.position                ? tr("Play on from here")
                          : setup.mode == SetupMode::Solo ? tr("Play solo")
                          : setup.mode == SetupMode::Lan  ? tr("Host a game")
                                                          : tr("What next?");
    QWidget *side = makeContainer(m_side);
    side->setFixedWidth(330);
    m_side->setContentsMargins(0, 6, 0, space::narrow);
    setLayout(centredPage(
        makeColumn({makeRow({back, makeLabel(title, Type::Title), layoutStretch}, space::medium),
                    {makeRow({{games, 1}, side}, space::medium), 1}}),
        {1400, 900}));
    setAccessibleName(title);
    setFocusPolicy(Qt::ClickFocus);
}

QWidget *SetupPage::tiles(const GameUis &uis, const QString &firstChoice)
{
    const int columns = uis.size() > 4 ? 3 : qMin(2, int(uis.size()));
    auto *grid = new QGridLayout;
    grid->setSpacing(space::tiny);
    // As many rows as columns, filled or not, so that the pictures keep their shape.
    for (int row = 0; row < columns; ++row)
        grid->setRowStretch(row, 1);
    const GameUi *first = findGameUi(uis, firstChoice);
    for (const GameUi *ui : uis) {
        auto *tile = new GameTile(*ui);
        tile->setCheckable(true);
        const int index = int(m_games->buttons().size());
        grid->addWidget(tile, index / columns, index % columns);
        m_games->addButton(tile);
        connect(tile, &Tile::toggled, this, [this, ui](bool chosen) {
            if (chosen)
                choose(*ui);
        });
        if (first ? ui == first : index == 0)
            tile->setChecked(true);
    }
    return makeScrollArea(grid);
}

QWidget *SetupPage::positionPicture(const GameUi &ui)
{
    choose(ui);
    auto *picture = new PositionPicture(ui, *m_setup.position, Viewer{m_setup.suggestedSeat});
    picture->setContentsMargins(0, 6, 0, space::narrow);
    return picture;
}

void SetupPage::choose(const GameUi &ui)
{
    if (m_panel)
        m_panel->hide();
    m_panel = m_panels.value(&ui);
    if (m_panel)
        return m_panel->show();
    m_panel = m_panels[&ui] = new SetupPanel(ui, m_setup);
    m_side->addWidget(m_panel);
    connect(m_panel, &SetupPanel::confirmed, this, &SetupPage::confirmed);
}

void SetupPage::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    QAbstractButton *chosen = m_games->checkedButton();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if (m_panel && (key == Qt::Key_Space ||
                           (enters && (hasFocus() || (chosen && chosen->hasFocus()))))) {
        // Ignores the repeats of the key that opened this page.
        if (!event->isAutoRepeat())
            m_panel->confirm();
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && hasFocus() && chosen) {
        chosen->setFocus(Qt::TabFocusReason);
        QCoreApplication::sendEvent(chosen, event);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lan
