/* The lessons themselves. The tests hold each position and task against the rules. */
#include "coach/puzzles/lessons.h"

const ttt_lesson ttt_lessons[TTT_LESSONS] = {
    {"classic",
     N_("Forks"),
     {{N_("Two of your marks in a line are a threat. Finish the line to win."),
       "b2 a1 c2 a3",
       {TTT_TO_WIN, 1}},
      {N_("Your opponent makes threats too. Find this one, and block it."),
       "a1 b2 c3 b1",
       {TTT_TO_DEFEND, 1}},
      {N_("A fork makes two threats with one move, and only one can be blocked. Make a fork, and "
          "then win."),
       "a1 b1 b2 c3",
       {TTT_TO_WIN, 2}},
      {N_("They hold opposite corners, and want a fork. Make a threat whose block does not give "
          "them one."),
       "a1 b2 c3",
       {TTT_TO_DEFEND, 2}}}},
    {"vanishing",
     N_("Marks that go"),
     {{N_("You keep only three marks, so the faint one goes as you move. Win with the two that "
          "stay."),
       "a1 b1 c2 c1 b2 b3",
       {TTT_TO_WIN, 1}},
      {N_("Their oldest mark is top left. It turns faint next, and goes as they move. So only one "
          "of their two threats is real. Block it."),
       "b1 a1 c1 c2 a3 b2",
       {TTT_TO_DEFEND, 1}},
      {N_("Their oldest mark, top left, goes with their next move. That move cannot be on the same "
          "square. Aim a line at that square, and then win."),
       "b1 a1 c2 c1 b2 a2",
       {TTT_TO_WIN, 2}}}},
    {"four-in-a-row",
     N_("Stacked threats"),
     {{N_("Marks fall to the bottom of their column. Make four in a row."),
       "d c d e d c",
       {TTT_TO_WIN, 1}},
      {N_("Three in a row with room at both ends cannot be stopped. Make that, and then win."),
       "d d e e",
       {TTT_TO_WIN, 2}},
      {N_("Make two winning squares, one on top of the other. They must block the lower one, and "
          "that lets you take the upper."),
       "a6 b6 a5 c6 e6 g6 b5 b4 b3 d6",
       {TTT_TO_WIN, 2}},
      {N_("A threat chooses their move for them. Use one to prepare, and then stack two more."),
       "e6 b6 d6 c6 d5 c5 a6 e5 e4 b5",
       {TTT_TO_WIN, 3}}}},
    {"ultimate",
     N_("Ultimate in five steps"),
     {{N_("You must play in the framed board. The square that you pick there sends your opponent "
          "to the matching board. Send them to the centre."),
       "e5 d4",
       {TTT_TO_SEND, 4}},
      {N_("Three in a row win a small board. Win this one."),
       "c6 g8 c5 g5",
       {TTT_TO_TAKE_BOARD, 0}},
      {N_("A board that is won is closed. You have been sent to one, so you may play anywhere. Use "
          "that to win a board."),
       "c3 i7 i3 i8 i4 i2 i6 i9",
       {TTT_TO_TAKE_BOARD, 0}},
      {N_("Three small boards in a row win the game. You have two along the bottom. Win the "
          "third."),
       "b1 f2 i6 h9 e8 d6 b8 f6 g8 b6 e9 f9 g9 c9 g7 b3 e7 f3 i2 i4 h1 d3 b7 e3",
       {TTT_TO_WIN, 1}},
      {N_("Now they need only the top middle board. Do not send them there, or to a closed board."),
       "a7 c2 i4 g3 c7 h1 e3 d7 b2 f6 h9 f9 i8 g6 b8 d4 b1 d1 b3 e7 f3 g7 h4 d2 a6 a8 a4 c6 h8 e6 "
       "d9 c8 h6 f7 h2 e5 f1 i2 i6 g9",
       {TTT_TO_DEFEND, 1}}}},
    {"gomoku",
     N_("Threes and fours"),
     {{N_("Three in a row with room at both ends is an open three. Make one."),
       "h8 h9 i8 g10",
       {TTT_TO_PREPARE, 0}},
      {N_("An open three that is left alone becomes a four with two open ends. Make that four, and "
          "then five."),
       "h8 h9 i8 g10 j8 j10",
       {TTT_TO_WIN, 2}},
      {N_("That is why an open three must be blocked at once. Block theirs."),
       "h8 i7 g10 i8 k10 i9",
       {TTT_TO_DEFEND, 2}},
      {N_("Make a four and an open three with one move. They must block the four, and then the "
          "three wins."),
       "h8 g8 i8 h9 j8 i7 k9 h6 k10 g10",
       {TTT_TO_WIN, 3}},
      {N_("They have an open three, but a four must be answered first. Keep making fours until you "
          "win."),
       "h8 h6 f6 j6 f8 i6 h10 i5 i7 h4 k7 j4 g7 i9",
       {TTT_TO_WIN, 4}}}},
    {"renju",
     N_("Forbidden moves"),
     {{N_("The player who starts may not make two open threes at once, or two fours. A round sign "
          "marks such a square. Make just one open three."),
       "f8 g9 g8 i7 h6 j9 h7 g6",
       {TTT_TO_PREPARE, 0}},
      {N_("Six in a row is forbidden to that player too. Win with exactly five."),
       "e8 d8 f8 g7 g8 h9 i8 h6 j8 f9 j9 i10 j10 j7 j11 k10",
       {TTT_TO_WIN, 1}},
      {N_("Now you are the second player, who has no limits. For them h8 is forbidden, as it makes "
          "two open threes. Make a four that can be blocked only there."),
       "f8 i7 g8 j6 h6 k5 l4 j9 h7",
       {TTT_TO_WIN, 2}}}},
};
