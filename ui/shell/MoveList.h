#pragma once

#include "core/match/Notation.h"

#include <QFrame>

class QPushButton;

namespace lan {

class RowView;

/// A game's moves in numbered pairs, with buttons to step through them. A position is named by
/// the count of moves that lead to it.
class MoveList : public QFrame
{
    Q_OBJECT

public:
    MoveList();

    void present(const Transcript &transcript, int position);
    int position() const { return m_position; }
    int moveCount() const { return int(m_transcript.moves.size()); }

    /// Page Up, Page Down, Home and End, and if asked the arrows. Returns whether it used the key.
    bool useKey(int key, bool withArrows);

signals:
    void chosen(int position);

protected:
    void resizeEvent(QResizeEvent *) override;

private:
    /// The position after the cell's move; empty for a cell without one.
    std::optional<int> positionAt(const QModelIndex &cell) const;
    QString textAt(const QModelIndex &cell) const;
    void paintCell(QPainter &painter, const QRectF &rect, const QModelIndex &cell,
                   bool isPointedAt) const;
    QPushButton *stepButton(const QString &icon, const QString &purpose, Qt::Key key);
    void revealPosition();

    Transcript m_transcript;
    int m_position = 0;
    RowView *m_view;
    QWidget *m_emptyHint;
    std::array<QPushButton *, 2> m_backButtons;
    std::array<QPushButton *, 2> m_onButtons;
};

} // namespace lan
