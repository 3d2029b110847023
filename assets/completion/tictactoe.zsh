#compdef tictactoe tictactoe-cli tictactoe-server pbrain-tictactoe

local levels='(random frog mouse easy pig medium fox hard wolf best)'
local data='--data=[keep games in this folder]:folder:_files -/'
local listen='--listen=[serve on this address]:address: '
local -a common=('(- *)--help[show the help]' '(- *)--version[show the version]')
local -a play=(
  '--board=[choose the board]:board:{compadd -- $(tictactoe-cli boards 2>/dev/null | sed "1d; s/ .*//")}'
  "--computer=[play the computer]:level:$levels"
  '--seed=[make random choices repeat]:number: '
)

case $service in
tictactoe)
  _arguments $common $play $data $listen \
    '--describe[print the screen as JSON]' \
    ':record:_files -g "*.(ttt|psq|sgf)(-.)"'
  ;;
tictactoe-cli)
  _arguments $common $play $data \
    '--all[export every game]' \
    '--bottom-up[draw row 1 at the bottom]' \
    '--competitive[run a clock on every move]' \
    '--daily=[take the puzzle of a day]:date:(today)' \
    '--json[answer in JSON]' \
    "--level=[choose the level of move]:level:$levels" \
    '--limit=[list up to this many games]:number: ' \
    '--marks=[give the two marks]:A,B: ' \
    '--mistakes[take the puzzles from your own games]' \
    '--names=[give the two names]:A,B: ' \
    '--nodes=[set the work for each position of bench]:number: ' \
    '--player=[show one player]:name: ' \
    '--portable[leave AVX2 and BMI2 unused]' \
    '--quick[ask no questions]' \
    '--resume[go on with the last game]' \
    '--sgf[export as SGF]' \
    '--opening=[choose how five in a row begins]:opening:(empty even swap2)' \
    '--style=[choose the look of the 3x3 board]:style:(plain large compact)' \
    '--threads=[search with up to this many threads]:number: ' \
    '--time=[set the time for each line]:milliseconds: ' \
    ':command:(analyse bench boards export games hint import ladder move perft puzzle puzzles rankings review solve)' \
    '*:file:_files'
  ;;
tictactoe-server)
  _arguments $common $data $listen \
    '--claim-after=[set when a game may be claimed]:seconds: ' \
    '--expire-after=[set when unused invitations and guests go]:seconds: ' \
    '--idle-timeout=[set when an idle connection is closed]:seconds: ' \
    '--mail-from=[send mail from this address]:address: ' \
    '--max-connections=[limit the connections]:number: ' \
    '--max-per-address=[limit the connections of one address]:number: ' \
    '--open[let new users go without a password]' \
    '--port=[serve on this port]:port: ' \
    '--public-url=[be public at this URL]:URL: ' \
    '--remind-after=[set how long a turn may wait]:seconds: ' \
    '--show-invitation[lead the front page to the newest open invitation]' \
    '--smtp=[send mail through this server]:URL: ' \
    '--trusted-proxy=[believe X-Forwarded-For from this address]:address: ' \
    ':command:(backup)' \
    ':new file:_files'
  ;;
pbrain-tictactoe)
  _arguments $common
  ;;
esac
