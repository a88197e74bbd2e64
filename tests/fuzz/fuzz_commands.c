/* libFuzzer target: any bytes as the lines of --commands, for the roles of seeds/roles.json, which
 * tests/fuzz/run puts in the current folder. What is accepted must also survive being written. */
#include "formats/scene/command_feed.h"
#include "fuzz.h"
#include "project/link.h"

#include <stdio.h>

static const kn_assets *load_scene(void)
{
    static const kn_load_options options;
    kn_diags diags = {0};
    kn_project *project = kn_project_create(&options, 1, false);
    kn_assets *assets = kn_link(project, (kn_file_request){.path = "roles.json"});
    kn_assets_report(assets, &diags);
    require(assets->scene && !diags.list.count);
    return assets;
}

static void read_lines(kn_feed *feed, const uint8_t *data, size_t size, kn_diags *diags)
{
    FILE *lines = tmpfile();
    require(lines && fwrite(data, 1, size, lines) == size && fseek(lines, 0, SEEK_SET) == 0);
    while (kn_feed_read(feed, &(kn_stream){.descriptor = fileno(lines)}, diags))
        continue;
    fclose(lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const kn_assets *assets;
    if (!assets)
        assets = load_scene();

    kn_diags diags = {0};
    kn_feed *feed = kn_feed_create(assets, assets->scene, "input");
    read_lines(feed, data, size, &diags);
    run_scene(kn_feed_scene(feed), &diags);

    kn_diags_free(&diags);
    kn_feed_reload(feed, assets, assets->scene, &diags);
    require(!kn_diags_drop_data(&diags));
    kn_feed_destroy(feed);
    kn_diags_free(&diags);
    return 0;
}
