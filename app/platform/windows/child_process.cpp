#include "app/platform/child_process.h"

#include <fmt/core.h>
#include <io.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "app/platform/process.h"
#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

/// Only what is listed goes to the child, whatever else is open in other threads.
class InheritedHandles {
public:
    explicit InheritedHandles(std::span<HANDLE> handles) {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        bytes_.resize(size);
        ::InitializeProcThreadAttributeList(list(), 1, 0, &size);
        for (HANDLE handle : handles)
            ::SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    static_cast<void*>(handles.data()), handles.size_bytes(), nullptr,
                                    nullptr);
    }
    ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;

    [[nodiscard]] LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data());
    }

private:
    std::vector<std::byte> bytes_;
};

/// Not `tmpfile`, which tries the drive's root.
std::FILE* open_scratch_file() {
    std::array<wchar_t, MAX_PATH + 1> name{};
    if (::GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"scn", 0, name.data()) == 0)
        throw_last_error();
    std::FILE* file = ::_wfopen(name.data(), L"w+bD");
    if (!file) throw std::system_error(errno, std::generic_category());
    return file;
}

}  // namespace

struct ChildProcess::State {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> errors{open_scratch_file(), std::fclose};
    Handle input;
    Handle process;
    Handle job{::CreateJobObjectW(nullptr, nullptr)};  ///< Ends the child when we end, however that is.
};

ChildProcess::ChildProcess(std::vector<std::string> command, const std::filesystem::path& output)
    : state_(std::make_unique<State>()) {
    command.push_back((output.has_root_path() ? output : std::filesystem::current_path() / output).string());
    std::wstring line;
    for (const std::string& word : command) line += wide_text(as_argument(word)) + L' ';

    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!::CreatePipe(&reading, &writing, nullptr, 1 << 20)) throw_last_error();
    const Handle its_input(reading);
    state_->input.reset(writing);
    std::array streams{reading, reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(state_->errors.get())))};
    InheritedHandles inherited(streams);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[1]},
                         .lpAttributeList = inherited.list()};
    // A folder of someone's scenes is no place to look for programs.
    ::SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    PROCESS_INFORMATION child{};
    if (!::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                          CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                          &start.StartupInfo, &child))
        throw_last_error();
    ::CloseHandle(child.hThread);
    state_->process.reset(child.hProcess);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    ::SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    ::AssignProcessToJobObject(state_->job.get(), child.hProcess);
}

ChildProcess::~ChildProcess() {
    kill();
    ::WaitForSingleObject(state_->process.get(), INFINITE);
}

bool ChildProcess::write(std::span<const std::byte> bytes) const {
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
        const auto part = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
        if (!::WriteFile(state_->input.get(), bytes.data(), part, &written, nullptr)) return false;
    }
    return true;
}

std::optional<std::string> ChildProcess::wait() {
    state_->input.reset();
    ::WaitForSingleObject(state_->process.get(), INFINITE);
    DWORD status = 1;
    ::GetExitCodeProcess(state_->process.get(), &status);
    if (status == 0) return std::nullopt;
    return with_last_words(fmt::format("ended with status {}", static_cast<std::int32_t>(status)),
                           state_->errors.get());
}

void ChildProcess::kill() {
    // The job has what a package manager's launcher has started, too.
    ::TerminateJobObject(state_->job.get(), 1);
    ::TerminateProcess(state_->process.get(), 1);
}

}  // namespace scenery
