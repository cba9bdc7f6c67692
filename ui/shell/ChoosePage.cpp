#include "ui/shell/ChoosePage.h"

#include "ui/kit/Widgets.h"
#include "ui/shell/Tiles.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QKeyEvent>

namespace lan {

ChoosePage::ChoosePage(const Looks &looks, const Setup &setup, const QString &firstChoice)
    : m_setup(setup), m_games(new QButtonGroup(this)), m_side(makeColumn({}))
{
    const int columns = looks.size() > 4 ? 3 : qMin(2, int(looks.size()));
    auto *grid = new QGridLayout;
    grid->setSpacing(space::tiny);
    // As many rows as columns, filled or not, so that the pictures keep their shape.
    for (int row = 0; row < columns; ++row)
        grid->setRowStretch(row, 1);
    const GameLook *first = findLook(looks, firstChoice);
    for (const GameLook *look : looks) {
        auto *tile = new GameTile(*look);
        const int index = int(m_games->buttons().size());
        grid->addWidget(tile, index / columns, index % columns);
        m_games->addButton(tile);
        connect(tile, &Tile::toggled, this, [this, look](bool chosen) {
            if (chosen)
                choose(*look);
        });
        if (first ? look == first : index == 0)
            tile->setChecked(true);
    }

    QPushButton *back = makeButton(tr("Back"), Emphasis::Quiet, "back");
    connect(back, &QPushButton::clicked, this, &ChoosePage::cancelled);
    const QString title = !setup.given.isEmpty()             ? tr("Play on from here")
                          : setup.occasion == Occasion::Solo ? tr("Play solo")
                          : setup.occasion == Occasion::Lan  ? tr("Host a game")
                                                             : tr("What next?");
    QWidget *side = makeBox(m_side);
    side->setFixedWidth(330);
    m_side->setContentsMargins(0, 6, 0, space::small);
    setLayout(centredPage(
        makeColumn({makeRow({back, makeLabel(title, Type::Title), spring}, space::medium),
                    {makeRow({{makeScrolling(grid), 1}, side}, space::medium), 1}}),
        {1400, 900}));
    setAccessibleName(title);
    setFocusPolicy(Qt::ClickFocus);
}

void ChoosePage::choose(const GameLook &look)
{
    if (m_panel)
        m_panel->hide();
    m_panel = m_panels.value(&look);
    if (m_panel)
        return m_panel->show();
    m_panel = m_panels[&look] = new SetupPanel(look, m_setup);
    m_side->addWidget(m_panel);
    connect(m_panel, &SetupPanel::confirmed, this, &ChoosePage::confirmed);
}

void ChoosePage::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    QAbstractButton *chosen = m_games->checkedButton();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if (m_panel &&
               (key == Qt::Key_Space || (enters && (hasFocus() || chosen->hasFocus())))) {
        // A held key has just opened this page, and must not run on.
        if (!event->isAutoRepeat())
            m_panel->confirm();
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && hasFocus()) {
        chosen->setFocus(Qt::TabFocusReason);
        QCoreApplication::sendEvent(chosen, event);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lan
