ttt_module(pages
  SOURCES
    table.c
    account/page.c
    confirm/page.c
    connect/page.c
    files/page.c files/view.c
    game/card.c game/header.c game/invitation.c game/layout.c game/local.c game/moves.c
    game/opponent.c
    game/page.c game/remote.c game/remote_buttons.c game/remote_view.c game/result.c game/swap2.c
    help/page.c
    history/page.c history/view.c
    learn/page.c learn/view.c
    lobby/page.c lobby/view.c
    new_game/boards.c new_game/form.c new_game/ladder.c new_game/options.c new_game/page.c new_game/view.c
    players/page.c
    puzzle/page.c puzzle/solver.c puzzle/view.c
    rankings/columns.c rankings/plots.c rankings/online.c rankings/page.c rankings/record.c
    review/card.c review/cursor.c review/findings.c review/graph.c review/move_tree.c
    review/page.c review/panels.c review/view.c
    set_up/page.c
    settings/page.c
  USES ttt_widgets)
