/* Rust takes its random numbers from this part of Windows 10, which Wine 8 lacks.
   It goes into the Wine prefix of the checks, and into no package. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
