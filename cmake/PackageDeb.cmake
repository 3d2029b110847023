# Arranges the installed files as Debian policy wants them, just before CPack packs them.

include(${CMAKE_CURRENT_LIST_DIR}/PackageSteps.cmake)

function(write_changelog folder)
  ttt_run(date --utc --rfc-email --date ${CPACK_TTT_RELEASE_DATE})
  file(WRITE ${folder}/changelog
    "tictactoe (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${output}\n")
endfunction()

function(arrange usr package)
  # The programs find each other and their catalogues from games/ just as from bin/.
  file(RENAME ${usr}/bin ${usr}/games)
  file(GLOB programs ${usr}/games/*)
  ttt_run(strip --remove-section=.comment ${programs})
  set(doc ${usr}/share/doc/${package})
  write_changelog(${doc})
  file(COPY_FILE ${CPACK_TTT_SOURCE_DIR}/LICENSE ${doc}/copyright)
  file(GLOB manuals ${usr}/share/man/man6/*)
  ttt_run(gzip --best --no-name ${doc}/changelog ${manuals})
  ttt_settle_permissions(${usr})
endfunction()

# Not every session has /usr/games on its PATH.
function(name_program_in_full entry)
  file(READ ${entry} text)
  string(REPLACE "Exec=" "Exec=/usr/games/" text "${text}")
  file(WRITE ${entry} "${text}")
endfunction()

set(base ${CPACK_TEMPORARY_DIRECTORY}/base/usr)
file(RENAME ${base}/share/zsh/site-functions ${base}/share/zsh/vendor-completions)
arrange(${base} ${CPACK_DEBIAN_BASE_PACKAGE_NAME})

set(game ${CPACK_TEMPORARY_DIRECTORY}/game/usr)
name_program_in_full(${game}/share/applications/tictactoe.desktop)
ttt_render_icons(${game})
arrange(${game} ${CPACK_DEBIAN_GAME_PACKAGE_NAME})
