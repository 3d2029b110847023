# What the scripts that arrange a package share.

# ttt_run(command...) stops CPack if the command fails, and leaves what it printed in `output`.
function(ttt_run)
  execute_process(COMMAND ${ARGV}
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Not every menu and file manager draws SVG.
function(ttt_render_icons prefix)
  set(theme ${prefix}/share/icons/hicolor)
  foreach(size 16 24 32 48 64 128 256)
    file(MAKE_DIRECTORY ${theme}/${size}x${size}/apps)
    ttt_run(rsvg-convert --width ${size} --output ${theme}/${size}x${size}/apps/tictactoe.png
      ${theme}/scalable/apps/tictactoe.svg)
  endforeach()
endfunction()

# The packager's umask must not reach the package.
function(ttt_settle_permissions prefix)
  ttt_run(chmod -R u=rwX,go=rX ${prefix})
endfunction()
