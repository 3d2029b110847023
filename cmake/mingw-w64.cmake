# A toolchain file: builds for 64-bit Windows with MinGW-w64. See docs/develop/windows.md.
#   cmake --preset windows -DTTT_WINDOWS_PREFIX=/where/the/libraries/are

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
find_program(CMAKE_C_COMPILER NAMES x86_64-w64-mingw32-gcc-posix x86_64-w64-mingw32-gcc REQUIRED)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(TTT_WINDOWS_PREFIX "" CACHE PATH "The folder with the Windows libraries: bin, include and lib")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TTT_WINDOWS_PREFIX)
if(NOT IS_DIRECTORY "${TTT_WINDOWS_PREFIX}/lib/pkgconfig")
  message(FATAL_ERROR "Set TTT_WINDOWS_PREFIX to a folder of Windows libraries that has "
    "lib/pkgconfig; '${TTT_WINDOWS_PREFIX}' has not. docs/develop/windows.md names the libraries.")
endif()

set(CMAKE_FIND_ROOT_PATH ${TTT_WINDOWS_PREFIX})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${TTT_WINDOWS_PREFIX}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
