// Starts the program of its own name in lib/. If this system cannot load that, it says why in one
// sentence: after a double click, the loader's own complaint would reach nobody.
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <string>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

std::string ownPath()
{
    std::array<char, PATH_MAX> path{};
    const ssize_t length = readlink("/proc/self/exe", path.data(), path.size());
    return {path.data(), std::size_t(length < 0 ? 0 : length)};
}

/// What ldd would print for the program. Empty if there is no loader for it.
std::string loaderReportOn(const std::string &program)
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return {};
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        setenv("LD_TRACE_LOADED_OBJECTS", "1", 1);
        execl(program.c_str(), program.c_str(), "--version", nullptr);
        _exit(1);
    }
    close(ends[1]);
    std::string report;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0; (count = read(ends[0], piece.data(), piece.size())) > 0;)
        report.append(piece.data(), std::size_t(count));
    close(ends[0]);
    waitpid(child, nullptr, 0);
    return report;
}

/// Empty if the program can be loaded.
std::string obstacleTo(const std::string &program)
{
    if (access(program.c_str(), X_OK) != 0)
        return "its folder is incomplete, so unpack the whole archive again";
    const std::string report = loaderReportOn(program);
    if (report.empty())
        return "this system has no GNU C library in the usual place";
    // The lines are "...: version `GLIBC_2.34' not found" and "\tlibm.so.6 => not found".
    if (report.find("' not found") != std::string::npos) {
        return "this system is too old, and one with glibc " + std::to_string(__GLIBC__) + '.' +
               std::to_string(__GLIBC_MINOR__) + " or later is needed";
    }
    if (const auto end = report.find(" => not found"); end != std::string::npos) {
        const auto start = report.rfind('\t', end) + 1;
        return "the library " + report.substr(start, end - start) + " is missing";
    }
    return {};
}

/// With the first of the desktops' own tools that is installed.
void showInWindow(const std::string &sentence)
{
    const char *text = sentence.c_str();
    const std::vector<std::vector<const char *>> commands{
        {"zenity", "--error", "--no-markup", "--text", text, nullptr},
        {"kdialog", "--error", text, nullptr},
        {"notify-send", "--urgency=critical", text, nullptr},
        {"xmessage", "-center", text, nullptr}};
    for (const auto &command : commands) {
        const pid_t child = fork();
        if (child == 0) {
            execvp(command.front(), const_cast<char *const *>(command.data()));
            _exit(1);
        }
        int status = 1;
        if (waitpid(child, &status, 0) == child && status == 0)
            return;
    }
}

} // namespace

int main(int, char **argv)
{
    const std::string launcher = ownPath();
    const std::size_t nameStart = launcher.rfind('/') + 1;
    const std::string name = launcher.substr(nameStart);
    const std::string program = launcher.substr(0, nameStart) + "lib/" + name;

    std::string obstacle = obstacleTo(program);
    if (obstacle.empty()) {
        // XWayland first: under GNOME, Qt's own title bar depends on the system's OpenGL driver.
        const char *platforms = !getenv("WAYLAND_DISPLAY") ? "xcb"
                                : getenv("DISPLAY")        ? "xcb;wayland"
                                                           : "wayland";
        setenv("QT_QPA_PLATFORM", platforms, 0);
        // The display sends its keyboard layout, but Qt crashes if no folder of layouts exists.
        if (access("/usr/share/X11/xkb", R_OK) != 0)
            setenv("XKB_CONFIG_ROOT", launcher.substr(0, nameStart).c_str(), 0);
        execv(program.c_str(), argv);
        obstacle = "the system refuses to run " + program;
    }
    const std::string sentence = "LAN Games cannot start: " + obstacle + '.';
    std::fprintf(stderr, "%s\n", sentence.c_str());
    if (name == "lan-games" && isatty(STDERR_FILENO) == 0)
        showInWindow(sentence);
    return 1;
}
