#pragma once

#include "core/base/Platform.h"

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace lan {

/// What the window does on every page, by a key or from a page's menu.
enum class WindowAction { Manual, Keys, About, FullScreen, Quit, OpenFile };

QString labelOf(WindowAction action);
QList<QKeySequence> keysOf(WindowAction action, Platform platform = thisPlatform);
/// Gives the window this action and its keys.
void addWindowAction(QWidget *window, WindowAction action, const std::function<void()> &run);
/// Null if the window that holds `widget` does not have it.
QAction *findWindowAction(const QWidget *widget, WindowAction action);
/// Adds entries that trigger the window's actions.
void addEntries(QMenu *menu, std::initializer_list<WindowAction> actions);

} // namespace lan
