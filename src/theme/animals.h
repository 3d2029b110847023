/* The faces of the ladder's animals, as shapes that the window and the page both draw. */
#ifndef TTT_THEME_ANIMALS_H
#define TTT_THEME_ANIMALS_H

#include "theme/colour.h"

typedef enum { FACE_CALM, FACE_WON, FACE_LOST, FACE_MOODS } FaceMood;

/* A face fills a square from -50 to 50. */
typedef struct {
    enum { FACE_NOTHING, FACE_OVAL, FACE_WEDGE, FACE_CURVE } form;
    Colour colour;
    double at[8]; /* an oval's centre, radii and tilt in degrees; a wedge's corners; a cubic's
                     points */
    double width; /* of the round stroke around a wedge, or along a curve */
} FaceShape;

enum { MOST_FACE_SHAPES = 26 };

/* Lists them from the back to the front, and returns how many there are. */
int animal_face(int rung, FaceMood mood, FaceShape shapes[MOST_FACE_SHAPES]);

#endif
