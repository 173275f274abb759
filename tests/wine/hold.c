/* hold FILE [share-delete]: keeps a file open, as another program would. It prints a line once it has it, and
 * when its input ends, the file's first 1,000 bytes. */

#include <stdio.h>
#include <windows.h>

int main(int count, char** arguments) {
    if (count < 2) return 2;
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | (count > 2 ? FILE_SHARE_DELETE : 0);
    HANDLE file = CreateFileA(arguments[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE || puts("open") < 0 || fflush(stdout) != 0) return 1;
    (void)getchar();
    char bytes[1000];
    DWORD length = 0;
    return !ReadFile(file, bytes, sizeof bytes, &length, NULL) || fwrite(bytes, 1, length, stdout) != length;
}
