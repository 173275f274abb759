/* Stands in for ffmpeg: copies its input to the file that its last argument names. With FAIL set, it
 * complains. */

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

int wmain(int count, wchar_t** arguments) {
    if (getenv("FAIL")) return fputs("no such encoder\n", stderr) < 0 ? 2 : 3;
    (void)_setmode(0, _O_BINARY);
    FILE* const out = _wfopen(arguments[count - 1], L"wb");
    if (!out) return 1;
    for (int byte = getchar(); byte != EOF; byte = getchar()) (void)fputc(byte, out);
    return fclose(out) != 0;
}
