# What every Windows program needs. It is read before any target is made.

enable_language(RC)

# The Universal C Runtime has C11 and UTF-8. Debian's compiler would link the older msvcrt.dll.
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpspecs OUTPUT_VARIABLE specs)
string(REPLACE -lmsvcrt -lucrt specs "${specs}")
file(WRITE ${PROJECT_BINARY_DIR}/ucrt.specs "${specs}")
add_link_options(-specs=${PROJECT_BINARY_DIR}/ucrt.specs)
# Its thread library was built for that one too, which has another name for setjmp.
add_link_options(LINKER:--undefined=__intrinsic_setjmp,--defsym=_setjmp=__intrinsic_setjmp)
add_compile_definitions(_UCRT __USE_MINGW_ANSI_STDIO=0 WIN32_LEAN_AND_MEAN)
# GCC would still hold formats to msvcrt.dll's printf, which lacks %zu. Linux builds check them.
add_compile_options(-Wformat=0)

# GCC keeps AVX vectors on a stack that Windows aligns to only 16 bytes (GCC bug 54412).
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
# As much stack as on Linux, for every thread, and no DLL of the compiler's own.
add_link_options(-static-libgcc LINKER:--stack,8388608)
set(CMAKE_C_STANDARD_LIBRARIES "-l:libwinpthread.a ${CMAKE_C_STANDARD_LIBRARIES}")

# Elsewhere it is part of the C library.
find_library(TTT_ICONV iconv REQUIRED)
