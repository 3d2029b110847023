# CPack's settings for two Debian packages and an archive. scripts/package runs it.
# All three come from one build: PackageDeb.cmake and PackageArchive.cmake rearrange its files.

set(TTT_MAINTAINER "The Tic-Tac-Toe developers <nobody@tictactoe.example>"
  CACHE STRING "The maintainer of the Debian packages")

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT ${TTT_MAINTAINER})
set(CPACK_PACKAGE_FILE_NAME tictactoe-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL base game)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageGenerator.cmake)
set(CPACK_TTT_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(CPACK_TTT_RELEASE_DATE ${TTT_RELEASE_DATE})
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SOURCE tictactoe)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Or CPack would put the project's summary above each package's own.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_BASE_PACKAGE_NAME tictactoe-base)
set(CPACK_DEBIAN_BASE_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_BASE_PACKAGE_SUGGESTS tictactoe)
set(CPACK_DEBIAN_BASE_DESCRIPTION [[
noughts and crosses, gomoku and Ultimate - terminal game and server
tictactoe-cli plays in a terminal and answers questions from scripts.
tictactoe-server serves the game to browsers and to the desktop game.
pbrain-tictactoe plays gomoku for Gomocup tournament managers.
None of them needs a display.]])

set(CPACK_DEBIAN_GAME_PACKAGE_NAME tictactoe)
# dpkg-shlibdeps sees neither fonts nor the libraries that are loaded on first use.
string(JOIN ", " CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
  "tictactoe-base (= ${PROJECT_VERSION})" fonts-inter libsdl2-mixer-2.0-0
  "libcurl4 (>= 7.68) | libcurl3-gnutls (>= 7.68)")
string(JOIN ", " CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS
  hicolor-icon-theme shared-mime-info "fonts-motoya-l-cedar | fonts-noto-cjk"
  "libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "libspeechd2, speech-dispatcher")
set(CPACK_DEBIAN_GAME_DESCRIPTION [[
noughts and crosses, gomoku and Ultimate - desktop game
Play a friend, at one computer or over the network, or the computer at five
levels, on boards from 3x3 to 15x15. The game gives hints, reviews each
game, saves every move and keeps rankings.]])

include(CPack)
