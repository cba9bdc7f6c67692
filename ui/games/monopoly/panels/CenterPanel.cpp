#include "ui/games/monopoly/panels/CenterPanel.h"

#include "core/i18n/Money.h"
#include "ui/games/monopoly/art/Art.h"
#include "ui/games/monopoly/panels/Prompts.h"
#include "ui/kit/scene/Textures.h"

#include <QPainter>

namespace lan::monopoly {

CenterPanel::CenterPanel(const View &view, const Roster &roster, PanelForm::Hooks hooks)
    : m_form(view, roster, std::move(hooks)),
      m_decision(m_form, m_bid, [this] { open(Page::Properties); }),
      m_properties(m_form,
                   [this](int position) {
                       m_page = Page::Trade;
                       m_trade.requestOnly(position);
                   }),
      m_holdings(m_form, [this](int position) { chooseSquare(position); }),
      m_trade(m_form, [this](bool isOpen) { m_page = isOpen ? Page::Trade : Page::Main; })
{
}

void CenterPanel::fill(std::optional<Seat> player, bool isRolling)
{
    m_form.reset(player, isRolling);
    m_bid.dropIfStale();
    m_decision.dropStaleInput();
    if (m_page == Page::Trade && !player)
        m_page = Page::Main;
    if (m_page == Page::Properties) {
        m_properties.fill();
    } else if (m_page == Page::Holdings) {
        m_holdings.fill();
    } else if (m_page == Page::Trade) {
        m_trade.fillDraft();
    } else {
        addHeader();
        m_decision.fill();
        if (m_form.decision() == Decision::Offer)
            m_trade.fillOffer();
    }
    addFooter();
}

void CenterPanel::open(Page page)
{
    if (page == Page::Trade && m_page == Page::Holdings && m_holdings.shown() != m_form.player())
        m_trade.choosePartner(m_holdings.shown());
    m_page = page;
    if (page == Page::Properties)
        m_properties.selectOwn();
    m_form.hooks().changed();
}

void CenterPanel::chooseSquare(int position)
{
    if (m_page == Page::Trade) {
        m_trade.toggleDeed(position);
    } else {
        m_page = Page::Properties;
        m_properties.select(position);
    }
    m_form.hooks().changed();
}

void CenterPanel::showHoldings(Seat seat)
{
    m_holdings.show(seat);
    open(Page::Holdings);
}

bool CenterPanel::usePageKey(int key)
{
    const auto toggle = [this](Page page) { open(m_page == page ? Page::Main : page); };
    if (key == Qt::Key_M) {
        toggle(Page::Properties);
    } else if (key == Qt::Key_T && m_page == Page::Trade) {
        toggle(Page::Trade);
    } else if (key == Qt::Key_H) {
        const auto last = m_page == Page::Holdings ? m_holdings.shown() : m_form.player();
        showHoldings(last ? last->next(m_view.players.size()) : m_view.turn.current);
    } else {
        return false;
    }
    return true;
}

void CenterPanel::prepare(const Action &action)
{
    m_page = Page::Main;
    std::visit(
        [this]<class Step>(const Step &step) {
            // Auction actions do not match, because their position is an optional.
            if constexpr (requires { int{step.position}; }) {
                m_page = Page::Properties;
                m_properties.select(step.position);
            } else if constexpr (std::same_as<Step, OfferTrade>) {
                m_page = Page::Trade;
                m_trade.setDraft(step);
            } else if constexpr (std::same_as<Step, PlaceBid>) {
                m_bid.set(step.amount);
            }
        },
        action);
    m_form.hooks().changed();
}

Prompt CenterPanel::prompt()
{
    Prompt prompt = Prompts(m_form).current(m_bid);
    if (showsMainPage() || !prompt.primary)
        return prompt;
    // The page hides the decision and the dice, so the command closes it first.
    if (m_form.isAsked() &&
        (m_form.decision() == Decision::Offer || m_form.decision() == Decision::Auction)) {
        prompt.primary = Command{m_form.decision() == Decision::Offer ? tr("See the offer")
                                                                      : tr("Go to the auction"),
                                 [this] { open(Page::Main); }};
    } else {
        prompt.primary->run = [this, run = prompt.primary->run] {
            open(Page::Main);
            run();
        };
    }
    return prompt;
}

void CenterPanel::addHeader()
{
    const Seat current = m_view.turn.current;
    const QString title = m_view.result       ? tr("Game over")
                          : m_form.isOnTurn() ? tr("Your turn")
                                              : tr("%1's turn").arg(m_form.nameOf(current));
    const auto limit = m_view.options->maxRounds;
    const int round = m_view.turn.round + 1;
    const QString detail = limit ? tr("Round %1 of %2").arg(qMin(round, *limit)).arg(*limit)
                                 : tr("Round %1").arg(round);
    m_form.draw([=, this](QPainter &painter) {
        const Seat shown = m_view.result && !m_view.result->winners.empty()
                               ? m_view.result->winners.front()
                               : current;
        paintToken(painter, {-364, -200, 56, 56}, shown, m_form.roster()[shown]);
        // A long name wraps to two lines.
        painter.setFont(sceneFont(title.size() > 16 ? 17 : 24, QFont::Bold));
        painter.setPen(Qt::white);
        paintFittedText(painter, {-300, -208, 182, 46}, title,
                        Qt::AlignLeft | Qt::AlignBottom | Qt::TextWordWrap);
        paintLine(painter, {-300, -162, 182, 22}, detail, 16, 0xdbe7e4, QFont::Medium,
                  Qt::AlignLeft);
    });
}

void CenterPanel::addFooter()
{
    const auto opening = [this](Page page) { return [=, this] { open(page); }; };
    const QRectF wide(-364, 212, 216, 40);
    const QRectF narrow(-140, 212, 124, 40);
    if (m_page == Page::Main)
        m_form.addCommand("estate", wide, m_form.player() ? tr("Build and mortgage") : tr("Deeds"),
                          opening(Page::Properties), Qt::Key_M);
    else
        m_form.addCommand("close", wide, m_form.isAsked() ? tr("Back to decide") : tr("Close"),
                          opening(Page::Main), Qt::Key_Escape,
                          m_form.isAsked() ? Emphasis::Primary : Emphasis::Normal);
    if (m_page != Page::Trade && m_form.player() && m_view.options->tradeEnabled)
        m_form.addCommand("trade", narrow, tr("Trade"), opening(Page::Trade), Qt::Key_T);
    else if (m_page == Page::Trade || m_page == Page::Holdings)
        m_form.addCommand("estate", narrow, tr("Deeds"), opening(Page::Properties), Qt::Key_M);

    // Nothing ever takes the place of the player's cash.
    const QRectF purse(-8, 212, 188, 40);
    if (m_form.player())
        m_form.draw([this, purse, seat = *m_form.player()](QPainter &painter) {
            paintToken(painter, around({purse.left() + 26, purse.center().y()}, 19), seat,
                       m_form.roster()[seat]);
            paintBanknote(painter, purse.adjusted(52, 3, -12, -2),
                          moneyText(m_view.players[seat].money));
        });
    if (m_page == Page::Main && m_view.trade && m_form.player() == m_view.trade->from &&
        m_form.decision() != Decision::Offer)
        m_form.addButton("withdraw", bankRect, tr("Withdraw offer"), CancelTrade{}, withdrawKey);
    else
        addBank();
}

void CenterPanel::addBank()
{
    m_form.draw([this](QPainter &painter) {
        painter.fillPath(roundedPath(bankRect, 10), withAlpha(Qt::black, 0.32));
        paintEmblem(painter, around({bankRect.left() + 20, bankRect.center().y()}, 14), "bank");
        const QRectF words = bankRect.adjusted(40, 2, -6, -2);
        paintLine(painter, words.adjusted(0, 0, 0, -18), tr("Bank"), 15, Qt::white, QFont::Bold,
                  Qt::AlignLeft);
        paintLine(painter, words.adjusted(0, 18, 0, 0),
                  tr("Houses %1 · Hotels %2").arg(m_view.housesInBank).arg(m_view.hotelsInBank), 15,
                  0xdbe7e4, QFont::Medium, Qt::AlignLeft);
    });
}

} // namespace lan::monopoly
