/* The inputs that art makes: named pictures, and what a walked folder holds besides sheets. */
#ifndef KN_PROJECT_ART_INPUTS_H
#define KN_PROJECT_ART_INPUTS_H

#include "project/inputs.h"

/* True for a file that is to be one frame: a picture that is neither animated nor cut. */
bool kn_is_plain_picture(kn_project *project, const char *path);

/* The one input for all such files that were named. It borrows their paths. */
kn_input kn_input_of_pictures(kn_inputs *inputs, kn_strings paths, kn_diags *diags);

/* A named folder that has just been walked, and where its share of the inputs' lists begins. */
typedef struct kn_walked {
    size_t first_input, first_folder;
    const kn_inputs_request *request;
} kn_walked;

void kn_add_art_inputs(kn_inputs *inputs, kn_project *project, const kn_walked *walked);

/* For an input that waits for the sheets, once `used` has the ids of their textures. False if they
 * leave too little of it for a job. */
bool kn_settle_art_input(kn_inputs *inputs, kn_input *input, kn_project *project,
                         const kn_map *used);

#endif
