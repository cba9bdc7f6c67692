#include "ui/games/life/RoadBoard.h"
#include "ui/kit/Materials.h"
#include "ui/kit/PlayerMark.h"

#include <QPainter>

namespace lan::life {
namespace {

QString optionId(std::size_t index) { return "option" + QString::number(index + 1); }
int optionKey(std::size_t index) { return index < 9 ? Qt::Key_1 + int(index) : 0; }

QString branchLabel(const Options &options, const Id &fork, const Id &first)
{
    const Branch *branch = withId(options.square(fork).branches, first);
    return branch ? Module::textOf(branch->label) : QString();
}

} // namespace

const std::optional<Pending> &RoadBoard::pending() const
{
    return m_live.players[m_live.turn.current].pending;
}

SceneControl RoadBoard::controlFor(const QString &id, const QRectF &rect, const QString &label,
                                   const Action &action, int key)
{
    return {.id = id,
            .rect = rect,
            .label = label,
            .run = [this, action] { submit(action); },
            .whyNot = whyNot(action),
            .key = key};
}

void RoadBoard::fillForm()
{
    m_form.clear();
    const bool chooses = !m_isMoving && !m_count && pending();
    if (chooses && pending()->isFork())
        addSignposts();
    else if (chooses && viewer().is(m_live.turn.current))
        addCards();
    else if (chooses)
        addCardBacks();
    const bool picksStock = m_picksStock && !m_isMoving && isMyTurn();
    if (picksStock)
        addStockNumbers();

    const Seat seat = viewer().seat.value_or(m_live.turn.current);
    addHoldings(seat);
    const QRectF corner(m_dashboard.right() - 150, m_dashboard.top() + 10, 140, 36);
    m_form.add({.id = "overview",
                .rect = corner,
                .label = m_country->isOverview() ? tr("Follow") : tr("Overview"),
                .run = [this] { m_country->setOverview(!m_country->isOverview()); },
                .key = Qt::Key_O});
    if (m_count) {
        m_form.add({.id = "count",
                    .rect = corner.translated(0, 50).adjusted(-60, 0, 0, 0),
                    .label = m_hidesCount ? tr("Show the count") : tr("Hide the count"),
                    .run =
                        [this] {
                            m_hidesCount = !m_hidesCount;
                            showCount(m_countProgress);
                        },
                    .key = Qt::Key_H});
    } else {
        addPurchases(m_live.players[seat]);
    }
    if (isMyTurn() && !m_count) {
        SceneControl spinner = controlFor("spin", around(m_spinner->pos(), 84), {}, Spin{}, 0);
        spinner.face = [](QPainter &) {};
        m_form.add(std::move(spinner));
    }
    // No larger than need be, as it is laid over every frame of a drive.
    const qreal top = chooses || picksStock ? 0 : m_dashboard.top() - (m_isMoving ? 8 : 140);
    m_formSprite->setBounds(m_frame.adjusted(0, top, 0, 0));
}

void RoadBoard::addHoldings(Seat seat)
{
    constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;
    const Player &player = m_live.players[seat];
    const QPointF corner = m_dashboard.topLeft();
    m_form.panel(m_dashboard);
    m_form.draw([=, this](QPainter &painter) {
        paintMark(painter, around(corner + QPointF(26, 29), 13), seat, colourOf(seat));
    });
    m_form.heading({corner + QPointF(48, 8), QSizeF(132, 42)}, Module::money(player.cash), 24,
                   left);

    QString work = tr("No job yet");
    if (player.retiredTo)
        work = Module::nameOf(*player.retiredTo);
    else if (player.career)
        work = tr("%1 · %2 a payday")
                   .arg(Module::textOf(player.career->name), Module::money(player.pay()));
    QStringList goods;
    if (player.house)
        goods << Module::textOf(player.house->name);
    if (player.children > 0)
        goods << tr("Children: %1").arg(player.children);
    else if (player.spouse)
        goods << tr("Married");
    if (player.lifeTiles && !player.lifeTiles->empty()) {
        qreal worth = 0;
        for (const Tile &tile : *player.lifeTiles)
            worth += tile.value;
        goods << tr("Tiles: %1, worth %2")
                     .arg(player.lifeTilesCount)
                     .arg(Module::money(int(qMin(worth, 2e9))));
    } else if (player.lifeTilesCount > 0) {
        goods << tr("Tiles: %1").arg(player.lifeTilesCount);
    }
    const QRectF line(corner + QPointF(186, 8), QSizeF(m_dashboard.width() - 344, 22));
    m_form.text(line, work, 16, Tone::Normal, left);
    m_form.text(line.translated(0, 21),
                goods.isEmpty() ? tr("A car and high hopes") : goods.join(" · "), 15, Tone::Muted,
                left);
}

void RoadBoard::addPurchases(const Player &player)
{
    const Options &options = *m_live.options;
    const qreal width = (m_dashboard.width() - 36) / 3;
    QRectF rect(m_dashboard.left() + 10, m_dashboard.bottom() - 48, width, 38);
    const auto offer = [&](bool isOwned, const QString &owned, const QString &lacking,
                           SceneControl control) {
        if (isOwned || !isTakingPart() || !player.isDriving()) {
            m_form.draw([=](QPainter &painter) {
                painter.fillPath(roundedPath(rect, 9), theme().sunken);
                paintWords(painter, rect.adjusted(6, 0, -6, 0), isOwned ? owned : lacking, 17,
                           isOwned ? theme().success : theme().mutedText, isOwned);
            });
        } else {
            m_form.add(std::move(control));
        }
        rect.translate(width + 8, 0);
    };
    offer(player.autoInsurance, tr("Car insured"), tr("Car not insured"),
          controlFor("car", rect, tr("Insure car %1").arg(Module::money(options.autoInsuranceCost)),
                     BuyAutoInsurance{}, Qt::Key_C));
    offer(player.lifeInsurance, tr("Life insured"), tr("Life not insured"),
          controlFor("life", rect,
                     tr("Insure life %1").arg(Module::money(options.lifeInsuranceCost)),
                     BuyLifeInsurance{}, Qt::Key_L));
    int free = 1;
    while (free < highestSpin && std::ranges::count(m_live.players, free, &Player::stockNumber) > 0)
        ++free;
    SceneControl stock =
        controlFor("stock", rect, tr("Stock %1").arg(Module::money(options.stockCost)),
                   BuyStock{free}, Qt::Key_S);
    stock.run = [this] { m_picksStock = !m_picksStock; };
    offer(player.stockNumber.has_value(), tr("Stock on %1").arg(player.stockNumber.value_or(0)),
          tr("No stock"), std::move(stock));
}

void RoadBoard::addStockNumbers()
{
    const QRectF panel = m_dashboard.translated(0, -m_dashboard.height() - 10);
    m_form.panel(panel);
    m_form.text({panel.left() + 12, panel.top() + 6, panel.width() - 24, 38},
                tr("Pick a number. It pays you %1 whenever anybody spins it.")
                    .arg(Module::money(m_live.options->stockPayoutAmount)),
                17);
    const qreal pitch = (panel.width() - 14) / highestSpin;
    for (int number = 1; number <= highestSpin; ++number) {
        const QRectF rect(panel.left() + 10 + pitch * (number - 1), panel.top() + 48, pitch - 6,
                          48);
        SceneControl control = controlFor("stock" + QString::number(number), rect, {},
                                          BuyStock{number}, Qt::Key_0 + number % 10);
        control.face = [=, isFree = control.whyNot.isEmpty()](QPainter &painter) {
            painter.fillPath(roundedPath(rect, 9), isFree ? theme().accent : theme().sunken);
            paintWords(painter, rect, QString::number(number), 22,
                       isFree ? theme().onAccent : theme().mutedText, isFree);
        };
        m_form.add(std::move(control));
    }
}

void RoadBoard::addSignposts()
{
    const Id &fork = m_live.players[m_live.turn.current].position;
    const std::vector<Id> &firsts = m_live.options->square(fork).next;
    const QPointF from = m_country->pointOf(fork);
    const QRectF room = m_stage.adjusted(10, 8, -10, -24);
    std::vector<QRectF> placed;
    placed.reserve(firsts.size());
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        // The branches have not parted yet at their first squares.
        const Square &first = m_live.options->square(firsts[index]);
        QLineF way(from, m_country->pointOf(first.next.empty() ? first.id : first.next.front()));
        way.setLength(qMax(way.length(), 130.0));
        QRectF rect(0, 0, 220, 54);
        rect.moveCenter(way.p2() + QPointF(way.dx() * 0.25, way.dy() * 0.25 - 14));
        rect.moveLeft(qBound(room.left(), rect.left(), room.right() - rect.width()));
        rect.moveTop(qBound(room.top(), rect.top(), room.bottom() - rect.height()));
        if (rect.bottom() > m_spinner->y() - 100)
            rect.moveRight(qMin(rect.right(), m_spinner->x() - 100));
        for (const QRectF &other : placed)
            if (other.adjusted(-6, -24, 6, 24).intersects(rect))
                rect.moveTop(other.top() + (other.bottom() + 84 < room.bottom() ? 84 : -84));
        placed.push_back(rect);

        const QString label = branchLabel(*m_live.options, fork, first.id);
        const auto number = isMyTurn() ? std::optional(int(index) + 1) : std::nullopt;
        SceneControl control =
            controlFor(optionId(index), rect, label, ChooseBranch{first.id}, optionKey(index));
        control.face = [=](QPainter &painter) {
            Cards::paintSignpost(painter, rect, label, -way.angle(), number);
        };
        if (isMyTurn())
            m_form.add(std::move(control));
        else
            m_form.draw(control.face);
    }
}

void RoadBoard::addCards()
{
    const auto &[deck, ids] = *pending();
    const std::size_t perRow =
        ids.size() <= 6 ? ids.size() : qMax<std::size_t>(6, (ids.size() + 1) / 2);
    const qreal pitch = qMin(184.0, (m_frame.width() - 40) / qreal(qMax<std::size_t>(1, perRow)));
    constexpr qreal height = 176;
    // Many cards reach over the spinner's corner, so they lie higher.
    const qreal bottom = m_stage.bottom() - (perRow > 3 ? 30 : 6);
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const std::size_t rowsBelow = (ids.size() - 1) / perRow - index / perRow;
        const QRectF rect(m_frame.center().x() +
                              pitch * (qreal(index % perRow) - qreal(perRow) / 2) + 6,
                          bottom - height - (height + 10) * qreal(rowsBelow), pitch - 12, height);
        const CardFace face = Cards::faceOf(*m_live.options, deck, ids[index]);
        SceneControl control = controlFor(optionId(index), rect, face.title,
                                          choiceOf(deck, ids[index]), optionKey(index));
        control.face = [=, enabled = control.whyNot.isEmpty()](QPainter &painter) {
            Cards::paintFace(painter, rect, face, int(index) + 1, enabled);
            if (enabled)
                return;
            const QRectF ribbon(rect.left() + 6, rect.top() + 44, rect.width() - 12, 26);
            painter.fillRect(ribbon, theme().danger);
            paintWords(painter, ribbon, tr("Too expensive"), 16, inkOn(theme().danger), true);
        };
        m_form.add(std::move(control));
    }
}

void RoadBoard::addCardBacks()
{
    const Options &options = *m_live.options;
    const PendingType deck = pending()->type;
    const int count = qMin(8, deck == PendingType::CareerDraw   ? options.careerOptionsCount
                              : deck == PendingType::SalaryDraw ? options.salaryOptionsCount
                                                                : options.houseOptionsCount);
    m_form.draw(
        [=, foot = QPointF(m_stage.center().x(), m_stage.bottom() + 190)](QPainter &painter) {
            painter.translate(foot);
            painter.rotate(-6.0 * (count - 1));
            for (int card = 0; card < count; ++card) {
                Cards::paintBack(painter, {-44, -330, 88, 118}, deck);
                painter.rotate(12);
            }
        });
}

Command RoadBoard::choiceCommand()
{
    const Pending &choice = *pending();
    const Id &position = m_live.players[m_live.turn.current].position;
    const std::vector<Id> &ids =
        choice.isFork() ? m_live.options->square(position).next : choice.options;
    // The one under the cursor; else the first road, or the best card that may be taken.
    const auto rank = [&](std::size_t index) {
        return std::tuple(
            m_form.underCursor() && m_form.underCursor()->id == optionId(index),
            whyNot(choiceOf(choice.type, ids[index])).isEmpty(),
            choice.isFork() ? 0 : Cards::faceOf(*m_live.options, choice.type, ids[index]).merit);
    };
    if (ids.empty())
        return command(tr("Spin"), Spin{});
    std::size_t best = 0;
    for (std::size_t index = 1; index < ids.size(); ++index)
        best = rank(index) > rank(best) ? index : best;
    const QString name = choice.isFork()
                             ? branchLabel(*m_live.options, position, ids[best])
                             : Cards::faceOf(*m_live.options, choice.type, ids[best]).title;
    return command(choice.isFork() ? name : tr("Take %1").arg(name),
                   choiceOf(choice.type, ids[best]));
}

Prompt RoadBoard::prompt()
{
    const QString name = nameOf(m_live.turn.current);
    const bool isMine = viewer().is(m_live.turn.current);
    if (m_isMoving)
        return {isMine ? tr("Your turn.") : tr("It is %1's turn.").arg(name)};
    if (!pending()) {
        if (!isMine)
            return {tr("It is %1's turn.").arg(name)};
        return {m_live.players[m_live.turn.current].spinAgain ? tr("Spin again!")
                                                              : tr("Your turn: spin the wheel."),
                command(tr("Spin"), Spin{})};
    }
    const auto asks = [&](const QString &mine, const QString &theirs) {
        return isMine ? Prompt{mine, choiceCommand()} : Prompt{theirs.arg(name)};
    };
    switch (pending()->type) {
    case PendingType::CareerDraw:
        return asks(tr("Choose a career."), tr("%1 is choosing a career."));
    case PendingType::SalaryDraw:
        return asks(tr("Choose a salary."), tr("%1 is choosing a salary."));
    case PendingType::HouseDraw:
        return asks(tr("Choose a house."), tr("%1 is choosing a house."));
    case PendingType::RetirementFork:
        return asks(tr("Where will you retire? Click a signpost."),
                    tr("%1 is choosing where to retire."));
    case PendingType::Fork:
        break;
    }
    return asks(tr("Which way? Click a signpost."), tr("%1 is choosing a road."));
}

} // namespace lan::life
