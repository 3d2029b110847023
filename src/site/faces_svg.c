#include "core/levels.h"
#include "site/files.h"
#include "theme/animals.h"

static const char *const MOODS[FACE_MOODS] = {"calm", "won", "lost"};

static void write_shape(FILE *out, const FaceShape *shape) {
    const double *at = shape->at;
    unsigned colour = shape->colour;
    if (shape->form == FACE_OVAL)
        fprintf(out,
                "<ellipse transform='translate(%g %g)rotate(%g)' rx='%g' ry='%g' fill='#%06x'/>",
                at[0], at[1], at[4], at[2], at[3], colour);
    else if (shape->form == FACE_WEDGE)
        fprintf(out, "<path d='M%g %g %g %g %g %gz' fill='#%06x'", at[0], at[1], at[2], at[3],
                at[4], at[5], colour);
    else
        fprintf(out, "<path d='M%g %gC%g %g %g %g %g %g' fill='none'", at[0], at[1], at[2], at[3],
                at[4], at[5], at[6], at[7]);
    if (shape->form != FACE_OVAL)
        fprintf(out, " stroke='#%06x' stroke-width='%g'/>", colour, shape->width);
}

static void write_face(FILE *out, int rung, FaceMood mood) {
    FaceShape shapes[MOST_FACE_SHAPES];
    fprintf(out,
            "<symbol id='%d-%s' viewBox='-50 -50 100 100' stroke-linecap='round' "
            "stroke-linejoin='round'>",
            rung, MOODS[mood]);
    for (int i = 0, count = animal_face(rung, mood, shapes); i < count; i++)
        write_shape(out, &shapes[i]);
    fputs("</symbol>\n", out);
}

void write_faces(FILE *out) {
    fputs("<svg xmlns='http://www.w3.org/2000/svg'>\n", out);
    for (int rung = 0; rung < TTT_LEVELS; rung++)
        for (FaceMood mood = 0; mood < FACE_MOODS; mood++) write_face(out, rung, mood);
    fputs("</svg>\n", out);
}
