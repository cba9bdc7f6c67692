#include "ui/shell/panels/MoveTable.h"

#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Theme.h"

#include <QHeaderView>
#include <QPainter>

namespace lan {
namespace {

constexpr int moveRowHeight = 26;
constexpr int commentFlags = int(Qt::AlignLeft | Qt::AlignVCenter) | Qt::TextWordWrap;

void paintCellBackground(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6, 6);
}

void paintVariationRow(QPainter &painter, const QRectF &rect, const QString &text, bool isHovered)
{
    if (isHovered)
        paintCellBackground(painter, rect, theme().sunken);
    // An arrow that branches off.
    const QPointF tip(rect.left() + 36, rect.center().y() + 1);
    painter.setPen(QPen(theme().accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({tip + QPointF(-11, -7), tip + QPointF(-11, 0), tip}));
    painter.drawPolyline(QPolygonF({tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)}));
    paintLine(painter, rect.adjusted(50, 0, -space::tiny, 0), text, font(Type::Caption),
              theme().accent);
}

} // namespace

MoveTable::MoveTable()
    : RowView(tr("Moves"), {3, moveRowHeight, std::bind_front(&MoveTable::textAt, this),
                            std::bind_front(&MoveTable::paintCell, this)})
{
    setFocusPolicy(Qt::NoFocus);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, 42);
    connect(this, &RowView::pressed, this, [this](const QModelIndex &cell) {
        if (const MoveRow::Move *move = moveAt(cell))
            emit chosen(move->position);
        else if (rowAt(cell).kind != MoveRow::Kind::Moves)
            emit chosen(rowAt(cell).target);
    });
}

void MoveTable::present(std::vector<MoveRow> rows, RecordPosition position)
{
    const bool moved = std::exchange(m_position, position) != position;
    if (rows != m_rows) {
        for (int row = 0; row < std::ssize(m_rows); ++row)
            if (m_rows[std::size_t(row)].kind == MoveRow::Kind::Comment)
                setRowHeight(row, moveRowHeight);
        clearSpans();
        m_rows = std::move(rows);
        setRowCount(int(m_rows.size()));
        for (int row = 0; row < std::ssize(m_rows); ++row)
            if (m_rows[std::size_t(row)].kind != MoveRow::Kind::Moves)
                setSpan(row, 0, 1, 3);
        fitComments();
    }
    viewport()->update();
    if (moved)
        revealPosition();
}

void MoveTable::resizeEvent(QResizeEvent *event)
{
    RowView::resizeEvent(event);
    const auto refit = [this] {
        fitComments();
        revealPosition();
    };
    QMetaObject::invokeMethod(this, refit, Qt::QueuedConnection);
}

void MoveTable::fitComments()
{
    const QFontMetrics metrics(lan::font(Type::Caption));
    // As if the scroll bar were there, which the new heights may bring.
    const QRect room(0, 0, qMax(40, maximumViewportSize().width() - 4 * space::narrow), 0);
    for (int row = 0; row < std::ssize(m_rows); ++row)
        if (const MoveRow &comment = m_rows[std::size_t(row)];
            comment.kind == MoveRow::Kind::Comment)
            setRowHeight(row, metrics.boundingRect(room, commentFlags, comment.text).height() +
                                  space::narrow);
    updateGeometries();
}

void MoveTable::revealPosition()
{
    const auto holdsPosition = [this](const MoveRow &row) {
        return std::ranges::any_of(
            row.moves, [this](const auto &move) { return move && move->position == m_position; });
    };
    const auto found = std::ranges::find_if(m_rows, holdsPosition);
    const int row = found == m_rows.end() ? 0 : int(found - m_rows.begin());
    // The comments first, so that both they and the move are visible if they fit.
    int last = row;
    while (last + 1 < std::ssize(m_rows) &&
           m_rows[std::size_t(last) + 1].kind != MoveRow::Kind::Moves)
        ++last;
    for (const int wanted : {last, row})
        scrollTo(model()->index(wanted, 0));
}

const MoveRow &MoveTable::rowAt(const QModelIndex &cell) const
{
    return m_rows.at(std::size_t(cell.row()));
}

const MoveRow::Move *MoveTable::moveAt(const QModelIndex &cell) const
{
    if (cell.column() == 0)
        return nullptr;
    const auto &move = rowAt(cell).moves.at(std::size_t(cell.column() - 1));
    return move ? &*move : nullptr;
}

QString MoveTable::textAt(const QModelIndex &cell) const
{
    if (cell.row() >= std::ssize(m_rows))
        return {};
    const MoveRow &row = rowAt(cell);
    if (row.kind == MoveRow::Kind::Variation)
        return tr("Variation: %1").arg(row.text);
    if (cell.column() == 0 || row.kind == MoveRow::Kind::Comment)
        return row.text;
    if (const MoveRow::Move *move = moveAt(cell))
        return move->text;
    return cell.column() == 1 ? QString("…") : QString();
}

void MoveTable::paintCell(QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                          bool isHovered) const
{
    const MoveRow &row = rowAt(cell);
    if (row.kind == MoveRow::Kind::Variation)
        return paintVariationRow(painter, rect, row.text, isHovered);
    if (const MoveRow::Move *move = moveAt(cell))
        return paintMove(painter, rect, *move, isHovered);
    if (row.kind == MoveRow::Kind::Comment) {
        paintCellBackground(painter, rect, theme().sunken);
        painter.setFont(lan::font(Type::Caption));
        painter.setPen(theme().text);
        painter.drawText(rect.adjusted(space::narrow, 0, -space::narrow, 0), commentFlags,
                         row.text);
        return;
    }
    const bool isNumber = cell.column() == 0;
    painter.setFont(lan::font(Type::Body));
    painter.setPen(theme().mutedText);
    paintFittedText(
        painter, rect.adjusted(isNumber ? 0 : space::narrow, 0, -space::tiny, 0), textAt(cell),
        int(isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter | Qt::TextSingleLine,
        0.75);
}

void MoveTable::paintMove(QPainter &painter, QRectF rect, const MoveRow::Move &move,
                          bool isHovered) const
{
    const bool isCurrent = move.position == m_position;
    if (isCurrent || isHovered)
        paintCellBackground(painter, rect, isCurrent ? theme().accent : theme().sunken);
    rect.adjust(space::narrow, 0, -space::tiny, 0);
    const QFont strong = lan::font(Type::Strong);
    const QFont caption = lan::font(Type::Caption);
    if (QFontMetrics(strong).horizontalAdvance(move.text) +
            QFontMetrics(caption).horizontalAdvance(move.reading) + space::tiny <=
        rect.width())
        paintLine(painter, rect, move.reading, caption,
                  isCurrent ? theme().onAccent : theme().mutedText, Qt::AlignRight);
    painter.setFont(strong);
    painter.setPen(isCurrent                ? theme().onAccent
                   : move.position.line > 0 ? theme().accent
                                            : theme().text);
    paintFittedText(painter, rect, move.text,
                    int(Qt::AlignLeft | Qt::AlignVCenter) | Qt::TextSingleLine, 0.75);
}

} // namespace lan
