/* Seeks a texture that is not at its written path through the rest of the project. */
#ifndef KN_PROJECT_TEXTURE_SEARCH_H
#define KN_PROJECT_TEXTURE_SEARCH_H

#include "folders/locate.h"
#include "project/project.h"

typedef struct kn_texture_search {
    kn_project *project;
    const kn_locator *locator; /* its `from` is the sheet */
    const kn_page *page;
    int width, height; /* the least that holds the frames */
} kn_texture_search;

/* The picture at that relative path from a folder above the sheet, or NULL. */
const char *kn_texture_above(const kn_texture_search *search, const char *name);

/* Appends the nearest pictures below the root that have the path's last name, that the frames fit,
 * and that no other sheet has at its own written path. More than one is a tie. */
void kn_textures_by_name(const kn_texture_search *search, const char *name, kn_strings *nearest);

#endif
