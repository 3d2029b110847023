# The language, warnings and sanitizers of every target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(_POSIX_C_SOURCE=200809L TTT_VERSION="${PROJECT_VERSION}")
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla
  -Wstrict-prototypes -Wmissing-prototypes)
# Constants are named by enums, whose members C makes plain ints.
add_compile_options($<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-enum-float-conversion>)
# A newer compiler finds new things to say, which must not stop a player's build.
if(TTT_WERROR)
  add_compile_options(-Werror)
endif()

if(TTT_SANITIZE)
  add_compile_options(
    -O1 -fsanitize=${TTT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TTT_SANITIZE})
endif()
