// Preloaded into a host, it keeps what a disk would hold after a power cut: a file's content as it
// was last synced, under the names that its folder had when that was last synced. Linux only.
//
//   LAN_DISK_FOLDER  The data folder. What it holds at the start counts as synced.
//   LAN_DISK_IMAGE   Gets a file for each inode, and `names`. While it has a file `stall`, syncs
//   wait. LAN_DISK_KILL    The process is killed before its Nth write, rename or sync.

#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;

fs::path setting(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

void killIfDue()
{
    static std::atomic<long> callsLeft = std::strtol(setting("LAN_DISK_KILL").c_str(), nullptr, 10);
    if (--callsLeft == 0)
        std::raise(SIGKILL);
}

/// In one step, as the process may be killed at any moment.
void putInImage(const std::string &name, const std::string &content)
{
    const fs::path draft = setting("LAN_DISK_IMAGE") / "draft";
    std::ofstream(draft, std::ios::binary) << content;
    syscall(SYS_renameat2, AT_FDCWD, draft.c_str(), AT_FDCWD, (draft.parent_path() / name).c_str(),
            0);
}

/// The file stays open for good: closing it would drop SQLite's locks, and free its inode's number.
std::pair<ino_t, int> heldOpen(const fs::path &path)
{
    static auto &descriptors = *new std::map<ino_t, int>;
    struct stat status{};
    stat(path.c_str(), &status);
    if (!descriptors.contains(status.st_ino))
        descriptors[status.st_ino] = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    return *descriptors.find(status.st_ino);
}

void keepContent(const fs::path &path)
{
    const auto [inode, descriptor] = heldOpen(path);
    std::string content(std::size_t(lseek(descriptor, 0, SEEK_END)), '\0');
    if (pread(descriptor, content.data(), content.size(), 0) == std::ssize(content))
        putInImage(std::to_string(inode), content);
}

void keepNames()
{
    std::string names;
    for (const auto &entry : fs::directory_iterator(setting("LAN_DISK_FOLDER")))
        if (entry.is_regular_file())
            names += std::to_string(heldOpen(entry).first) + ' ' +
                     entry.path().filename().string() + '\n';
    putInImage("names", names);
}

int keepSynced(int descriptor)
{
    static std::mutex mutex;
    killIfDue();
    while (fs::exists(setting("LAN_DISK_IMAGE") / "stall"))
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const std::scoped_lock lock(mutex);
    const fs::path path = "/proc/self/fd/" + std::to_string(descriptor);
    if (!fs::is_directory(path))
        keepContent(path);
    else if (fs::equivalent(path, setting("LAN_DISK_FOLDER")))
        keepNames();
    return 0;
}

[[gnu::constructor]] void keepAll()
{
    for (const auto &entry : fs::directory_iterator(setting("LAN_DISK_FOLDER")))
        if (entry.is_regular_file())
            keepContent(entry);
    keepNames();
}

} // namespace

extern "C" {

int fsync(int descriptor) { return keepSynced(descriptor); }

int fdatasync(int descriptor) { return keepSynced(descriptor); }

ssize_t pwrite64(int descriptor, const void *bytes, size_t count, off64_t offset)
{
    killIfDue();
    return syscall(SYS_pwrite64, descriptor, bytes, count, offset);
}

int rename(const char *from, const char *to) noexcept
{
    killIfDue();
    return int(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}
}
