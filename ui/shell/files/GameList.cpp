#include "ui/shell/files/GameList.h"

#include "ui/kit/scene/Painting.h"
#include "ui/shell/widgets/RowView.h"

#include <QKeyEvent>

namespace lan {
namespace {

QString remarksOf(const GameFile::Summary &game)
{
    return (game.fault.isEmpty() ? game.warnings : QStringList{game.fault} + game.warnings)
        .join('\n');
}

bool mentionsAll(const GameFile::Summary &game, const QStringList &words)
{
    return std::ranges::all_of(words, [&](const QString &word) {
        return game.title.contains(word, Qt::CaseInsensitive) ||
               game.details.contains(word, Qt::CaseInsensitive) || game.result == word;
    });
}

void paintAlert(QPainter &painter, QPointF centre, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    paintCircle(painter, centre, 9, colour);
    painter.setPen(QPen(textColourOn(colour), 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(0, -4.5), centre + QPointF(0, 0.5));
    painter.drawPoint(centre + QPointF(0, 4.5));
}

} // namespace

GameList::GameList(GameFilePtr file)
    : m_file(std::move(file)),
      m_view(new RowView(tr("Games"), {1, 50, std::bind_front(&GameList::textAt, this),
                                       std::bind_front(&GameList::paintRow, this)}))
{
    int withRemarks = 0;
    for (int index = 0; index < m_file->size(); ++index)
        withRemarks += m_file->summary(index).hasRemarks();
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter by player, event, date or result"));
    m_filter->setMaxLength(200);
    m_onlyRemarks->setText(tr("Only with errors or warnings (%L1)").arg(withRemarks));
    m_remarks->setContentsMargins(space::narrow, 0, space::narrow, 0);
    m_remarks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remarks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame *card =
        makeCard(makeColumn({makeRow({{m_filter, 1}, m_onlyRemarks, m_count}, space::large),
                             {m_view, 1},
                             m_remarks}),
                 space::medium);
    setLayout(centredPage(makeColumn({card}), {1100, QWIDGETSIZE_MAX}));
    layout()->setContentsMargins(space::medium, 0, space::medium, space::medium);
    m_onlyRemarks->setVisible(withRemarks > 0);
    setFocusProxy(m_view);
    m_filter->installEventFilter(this);
    m_view->installEventFilter(this);

    connect(m_filter, &QLineEdit::textChanged, this, &GameList::filter);
    connect(m_onlyRemarks, &QCheckBox::toggled, this, &GameList::filter);
    connect(m_view, &RowView::clicked, this, &GameList::choose);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GameList::showRemarks);
    filter();
}

int GameList::gameAt(const QModelIndex &cell) const { return m_listed.at(std::size_t(cell.row())); }

void GameList::filter()
{
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    m_view->setRowCount(0);
    m_listed.clear();
    for (int index = 0; index < m_file->size(); ++index) {
        const GameFile::Summary &game = m_file->summary(index);
        if ((game.hasRemarks() || !m_onlyRemarks->isChecked()) && mentionsAll(game, words))
            m_listed.push_back(index);
    }
    const int count = int(m_listed.size());
    m_view->setRowCount(count);
    m_view->setCurrentIndex(m_view->model()->index(0, 0));
    m_count->setText(count == m_file->size()
                         ? tr("Games: %L1").arg(count)
                         : tr("Games: %L1 of %L2").arg(count).arg(m_file->size()));
    showRemarks();
}

void GameList::showRemarks()
{
    const QModelIndex cell = m_view->currentIndex();
    const GameFile::Summary game =
        cell.isValid() ? m_file->summary(gameAt(cell)) : GameFile::Summary();
    m_remarks->setText(remarksOf(game));
    m_remarks->setVisible(game.hasRemarks());
    setTone(m_remarks, game.fault.isEmpty() ? Tone::Normal : Tone::Danger);
}

void GameList::choose(const QModelIndex &cell)
{
    if (cell.isValid() && m_file->summary(gameAt(cell)).fault.isEmpty())
        emit chosen(gameAt(cell));
}

std::optional<int> GameList::neighbourOf(int index, int direction) const
{
    const auto own = std::ranges::lower_bound(m_listed, index) - m_listed.begin();
    for (auto row = own + direction; row >= 0 && row < std::ssize(m_listed); row += direction)
        if (const int game = m_listed[std::size_t(row)]; m_file->summary(game).fault.isEmpty())
            return game;
    return std::nullopt;
}

void GameList::select(int index)
{
    const auto row = std::ranges::lower_bound(m_listed, index) - m_listed.begin();
    m_view->setCurrentIndex(m_view->model()->index(int(row), 0));
}

bool GameList::eventFilter(QObject *watched, QEvent *event)
{
    // The list and the box share the keyboard, whichever has the focus.
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const int key = press->key();
    const bool types = !press->text().isEmpty() && press->text().front().isLetterOrNumber();
    if (key == Qt::Key_Return || key == Qt::Key_Enter ||
        (key == Qt::Key_Space && watched == m_view)) {
        choose(m_view->currentIndex());
        return true;
    }
    const bool scrolls = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
                         key == Qt::Key_PageDown;
    if (watched == m_view ? !types : !scrolls)
        return false;
    QWidget *other = watched == m_view ? static_cast<QWidget *>(m_filter) : m_view;
    other->setFocus();
    QCoreApplication::sendEvent(other, event);
    return true;
}

QString GameList::textAt(const QModelIndex &cell) const
{
    const GameFile::Summary &game = m_file->summary(gameAt(cell));
    return QStringList{game.title, game.details, game.result, remarksOf(game)}.join(' ');
}

void GameList::paintRow(QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                        bool isHovered) const
{
    const GameFile::Summary &game = m_file->summary(gameAt(cell));
    const bool isCurrent = cell == m_view->currentIndex();
    const bool isBad = !game.fault.isEmpty();
    if (isCurrent || isHovered) {
        painter.setPen(isCurrent ? QPen(theme().accent, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(isCurrent ? mix(theme().surface, theme().accent, 0.1) : theme().sunken);
        painter.drawRoundedRect(rect.adjusted(1, 1, -2, -1), radius::control, radius::control);
    }
    const QFont caption = lan::font(Type::Caption);
    const QFont strong = lan::font(Type::Strong);
    const QColor muted = theme().mutedText;
    const int numberWidth =
        QFontMetrics(caption).horizontalAdvance(QString::number(m_file->size())) + space::large;
    paintLine(painter, {rect.left(), rect.top(), qreal(numberWidth), rect.height()},
              QString::number(gameAt(cell) + 1), caption, muted, Qt::AlignRight);

    const QRectF figures(rect.right() - 110, rect.top() + 6, 110 - space::medium, 20);
    const QRectF words(QPointF(rect.left() + numberWidth + space::medium, figures.top()),
                       figures.bottomLeft() - QPointF(space::huge, 0));
    const QString second = game.hasRemarks() ? remarksOf(game).section('\n', 0, 0) : game.details;
    paintLine(painter, words.translated(0, second.isEmpty() ? 9 : 0), game.title, strong,
              isBad ? muted : theme().text);
    paintLine(painter, words.translated(0, 19), second, caption, isBad ? theme().danger : muted);
    if (game.hasRemarks())
        paintAlert(painter, {figures.left() - space::narrow, rect.center().y()},
                   isBad ? theme().danger : theme().highlight);

    const QString length = isBad                 ? tr("Cannot open")
                           : game.moveCount == 0 ? tr("A position")
                                                 : tr("Moves: %L1").arg((game.moveCount + 1) / 2);
    const QString result = isBad ? QString() : game.result;
    paintLine(painter, figures, result, strong, theme().text, Qt::AlignRight);
    paintLine(painter, figures.translated(0, result.isEmpty() ? 9 : 19), length, caption, muted,
              Qt::AlignRight);
}

} // namespace lan
