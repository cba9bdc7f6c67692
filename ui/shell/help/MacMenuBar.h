#pragma once

#include <QMenuBar>

namespace lan {

/// The menus at the top of a Mac's screen. Other systems get none: each page has its own buttons.
/// It has no parent, which makes it the menu bar of every window.
class MacMenuBar : public QMenuBar
{
    Q_OBJECT

public:
    /// `window` has all of the WindowActions.
    explicit MacMenuBar(QWidget &window);
};

} // namespace lan
