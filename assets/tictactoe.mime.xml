<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tictactoe-record">
    <comment>Tic-Tac-Toe game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tictactoe"/>
    <glob pattern="*.ttt"/>
    <magic>
      <!-- A byte order mark may come first. -->
      <match type="string" offset="0:3" value="Tic-Tac-Toe record "/>
    </magic>
  </mime-type>
</mime-info>
