/* In a drawing of squares, a "post" is a point where the corners of cells meet. */
#ifndef TEXT_ARMS_H
#define TEXT_ARMS_H

/* The "arms" of a post are the directions in which walls leave it. Each is one bit. */
enum { ARM_UP = 1, ARM_RIGHT = 2, ARM_DOWN = 4, ARM_LEFT = 8, ALL_ARMS = 15 };

#endif
