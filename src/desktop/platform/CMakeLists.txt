ttt_module(platform
  SOURCES audio.c clerk.c events.c loop.c mixer.c synth.c thinker.c video.c voice.c window.c
  TWINS environment
  USES ttt_app ttt_view PkgConfig::SDL)
# SDL2_mixer is loaded on first use (mixer.c), so only its header is needed here.
target_include_directories(ttt_platform SYSTEM PRIVATE ${MIXER_INCLUDE_DIRS})
