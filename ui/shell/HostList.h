#pragma once

#include "core/net/Seeker.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Reception.h"

class QLineEdit;

namespace lan {

/// The hosts on the LAN with their tables, and the address box. It seeks only while it is shown.
class HostList : public QWidget
{
    Q_OBJECT

public:
    HostList(Reception &reception, Preferences &preferences, const Looks &looks);

    /// Joins the only table that is open to this player; otherwise leads the eye here.
    void joinOrFocus();

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    std::vector<FoundHost> hosts() const;
    bool hasSeatFor(const AdvertisedTable &table) const;
    void rebuild();
    QWidget *hostingStrip();
    QWidget *tableStrip(const FoundHost &host, const AdvertisedTable &table);
    void joinTyped();

    Reception &m_reception;
    Preferences &m_preferences;
    const Looks &m_looks;
    Seeker m_seeker;
    std::optional<FoundHost> m_typedHost;
    QVBoxLayout *m_rows;
    QLineEdit *m_address;
};

} // namespace lan
