ttt_module(app
  SOURCES
    app.c autosave.c list.c local_game.c navigation.c ../input/controller.c ../input/describe.c
    ../input/keys.c ../input/narration.c ../input/pointer.c ../input/shortcuts.c ../online/account.c
    ../online/actions.c ../online/clock.c ../online/game.c ../online/lobby.c ../online/request.c
    ../online/seat.c ../online/session.c ../pages/account/page.c ../pages/confirm/page.c
    ../pages/connect/page.c ../pages/files/page.c ../pages/game/header.c ../pages/game/invitation.c
    ../pages/game/layout.c ../pages/game/remote_buttons.c ../pages/game/remote_view.c
    ../pages/help/page.c ../pages/history/page.c ../pages/lobby/page.c ../pages/new_game/boards.c
    ../pages/new_game/form.c ../pages/new_game/page.c ../pages/players/page.c
    ../pages/rankings/page.c ../pages/review/page.c ../pages/settings/page.c ../pages/table.c
    ../tasks/disk_task.c ../tasks/engine_task.c ../tasks/settings.c ../widgets/board.c
    ../widgets/board_grid.c ../widgets/board_pictures.c ../widgets/board_words.c ../widgets/lists.c
    ../widgets/online.c ../widgets/online_words.c ../widgets/widgets.c
  USES ttt_ui ttt_record ttt_remote ttt_store PkgConfig::JANSSON PkgConfig::QRENCODE)
