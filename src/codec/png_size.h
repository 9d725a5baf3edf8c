/* Only src/export still includes this name. */
#include "png_file.h"
