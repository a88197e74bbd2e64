/* What kineo reads well, but cocos2d-x crashes on or misdraws. Each cause gets one report a file.
 */
#ifndef KN_FORMATS_COCOS_PORTABILITY_H
#define KN_FORMATS_COCOS_PORTABILITY_H

#include "reader/reader.h"

void kn_check_cocos_sheet(kn_reader *reader, const kn_value *root);
void kn_check_cocos_animations(kn_reader *reader, const kn_value *root);

#endif
