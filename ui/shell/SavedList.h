#pragma once

#include "ui/kit/Widgets.h"
#include "ui/shell/Reception.h"

namespace lan {

/// Continue: the games that this computer's host keeps, the unfinished ones first.
class SavedList : public QWidget
{
    Q_OBJECT

public:
    SavedList(Reception &reception, const Looks &looks);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    struct Entry {
        QString id;
        qint64 updatedAt = 0;
    };

    void reload();
    /// Each entry is fetched and drawn in its own turn of the event loop.
    void addFrom(const HostLinkPtr &link, std::size_t index);
    QWidget *strip(const HostLinkPtr &link, const Update &saved, qint64 updatedAt);
    void askToDelete(const HostLinkPtr &link, const TableInfo &table);

    Reception &m_reception;
    const Looks &m_looks;
    QVBoxLayout *m_rows;
    QLabel *m_emptyHint;
    QPushButton *m_more;
    std::vector<Entry> m_entries;
    std::size_t m_wanted = 0;
    std::unique_ptr<QObject> m_loading; ///< The context of the callbacks of one reload.
    HostLinkPtr m_link;
};

} // namespace lan
