#include "ui/shell/panels/MoveList.h"

#include "ui/shell/panels/MoveTable.h"

#include <limits>

namespace lan {

MoveList::MoveList()
    : m_table(new MoveTable),
      m_backButtons{stepButton("first", tr("First position"), Qt::Key_Home),
                    stepButton("back", tr("One move back"), Qt::Key_PageUp)},
      m_onButtons{stepButton("forward", tr("One move on"), Qt::Key_PageDown),
                  stepButton("last", tr("Last position"), Qt::Key_End)}
{
    m_table->setLayout(makeColumn({m_emptyHint}));
    m_table->layout()->setAlignment(m_emptyHint, Qt::AlignCenter);
    setProperty("role", "card");
    setLayout(makeColumn(
        {{m_table, 1},
         m_leaveButton,
         makeRow({m_backButtons[0], m_backButtons[1], m_onButtons[0], m_onButtons[1]}, 0)},
        space::tiny));
    layout()->setContentsMargins(space::narrow, space::narrow, space::narrow, space::tiny);
    m_leaveButton->hide();
    setPlainToolTip(m_leaveButton,
                    tr("%1. Key: %2")
                        .arg(tr("Leave the variation"),
                             QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText)));
    connect(m_leaveButton, &QPushButton::clicked, this, &MoveList::leaveVariation);
    connect(m_table, &MoveTable::chosen, this, &MoveList::chosen);
}

QPushButton *MoveList::stepButton(const QString &icon, const QString &purpose, Qt::Key key)
{
    QPushButton *button = makeIconButton(icon, purpose);
    setPlainToolTip(
        button,
        tr("%1. Key: %2").arg(purpose, QKeySequence(key).toString(QKeySequence::NativeText)));
    button->setAutoRepeat(true);
    button->setAutoRepeatDelay(450);
    connect(button, &QPushButton::clicked, this, [this, key] { handleKey(key, false); });
    return button;
}

void MoveList::present(const Scoresheet &sheet, RecordPosition position)
{
    m_record = sheet.record();
    if (std::exchange(m_position, position) != position)
        m_lineJustLeft = 0;
    std::vector<MoveRow> rows = moveRowsOf(sheet, position.line);
    m_emptyHint->setVisible(rows.empty());
    m_leaveButton->setVisible(position.line > 0);
    m_table->present(std::move(rows), position);
    for (QPushButton *button : m_backButtons)
        button->setEnabled(position.moves > 0);
    for (QPushButton *button : m_onButtons)
        button->setEnabled(position.moves < m_record.endOf(position.line));
}

bool MoveList::handleKey(int key, bool withArrows)
{
    if (withArrows && (key == Qt::Key_V || key == Qt::Key_Backspace)) {
        key == Qt::Key_V ? enterVariation() : leaveVariation();
        return true;
    }
    const auto is = [&](Qt::Key own, Qt::Key arrow) {
        return key == own || (withArrows && key == arrow);
    };
    constexpr int wholeGame = std::numeric_limits<int>::max() / 2;
    if (is(Qt::Key_PageUp, Qt::Key_Left))
        step(-1);
    else if (is(Qt::Key_PageDown, Qt::Key_Right))
        step(1);
    else if (is(Qt::Key_End, Qt::Key_Down))
        step(wholeGame);
    else if (is(Qt::Key_Home, Qt::Key_Up))
        step(-wholeGame);
    else
        return false;
    return true;
}

void MoveList::step(int moves)
{
    emit aboutToStep();
    const int wanted = qBound(0, m_position.moves + moves, m_record.endOf(m_position.line));
    if (wanted != m_position.moves)
        emit chosen(m_record.normalized({wanted, m_position.line}));
}

void MoveList::enterVariation()
{
    for (const Annotation &annotation : m_record.annotationsOf(m_position.line)) {
        const int line = annotation.number;
        if (annotation.kind == Annotation::Kind::Variation &&
            annotation.after >= m_position.moves && line > m_lineJustLeft)
            return emit chosen({m_record.startOf(line) + 1, line});
    }
}

void MoveList::leaveVariation()
{
    const int line = m_position.line;
    if (line == 0)
        return;
    const int parent = m_record.variation(line).parent;
    const auto own =
        std::ranges::find_if(m_record.annotationsOf(parent), [=](const Annotation &annotation) {
            return annotation.kind == Annotation::Kind::Variation && annotation.number == line;
        });
    emit chosen(m_record.normalized({own->after, parent}));
    m_lineJustLeft = line;
}

} // namespace lan
