#version 300 es

precision highp float;
precision highp int;

struct Uniforms {
    vec2 viewHalf;
    vec2 boxHalf;
    vec2 cameraShift;
    vec2 dustOffset;
    vec4 skyOffset;
    vec2 lightSize;
    float lightScale;
    float pixel;
    float dt;
    float time;
    float textureUp;
    float seed;
    vec3 moteColorA;
    float moteDt;
    vec3 moteColorB;
    float filaments;
    vec3 nebulaColorA;
    float haze;
    vec3 nebulaColorB;
    float vignette;
    vec3 spaceColor;
    float invert;
    vec3 edgeGlow;
    float reseed;
    vec3 nebulaRim;
    float wisps;
    vec4 skyAxes;
    vec4 dustShape;
    vec2 dustLean;
    float compression;
    float bloom;
    vec2 origin;
    float gatherCompression;
    float forceScale;
    uint motes;
    uint wideMotes;
    uint slots;
    uint dots;
    uint wideDots;
    uint bornFirst;
    uint born;
    uint runs;
    uint births;
    uint firstObstacle;
    uint obstacles;
    vec4 moteLaunch;
    vec4 moteFlight;
    vec4 moteGlow[4];
    vec4 pages[160];
    vec2 fluidCentre;
    vec2 fluidHalf;
    vec2 litCentre;
    vec2 litHalf;
    float lightHaze;
    float fireDt;
    float fireAgeing;
    float fireKept;
    vec2 fireWind;
    float fireTurbulence;
    float fireGain;
    vec4 frontEnds;
    vec4 frontDistances;
    vec4 frontHeats;
    vec4 frontColors;
    float firstEdge;
    float outwardFronts;
    vec2 fluidLastCentre;
    vec2 fluidLastHalf;
    vec2 fluidCurrent;
    float fluidCell;
    float fluidDt;
    float fluidResponse;
    float fluidDrag;
    float fluidTurbulence;
    float moteGroups;
    vec2 dustMapCentre;
    vec2 dustMapHalf;
    vec3 ashColor;
    float strands;
};
struct Screen {
    vec4 position;
    vec2 clip;
};
const ivec2 RIGHT = ivec2(1, 0);
const ivec2 DOWN = ivec2(0, 1);

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D source;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

ivec2 gridSize() {
    vec2 _e2 = _group_0_binding_0_fs.fluidHalf;
    float _e7 = _group_0_binding_0_fs.fluidCell;
    return ivec2((((2.0 * _e2) / vec2(_e7)) + vec2(0.5)));
}

ivec2 onGrid(ivec2 cell) {
    ivec2 _e3 = gridSize();
    return min(max(cell, ivec2(0)), (_e3 - ivec2(1)));
}

vec3 cellAt(ivec2 cell_1) {
    ivec2 _e1 = onGrid(cell_1);
    vec4 _e8 = texelFetch(source, _e1, 0);
    return (all(equal(_e1, cell_1)) ? _e8.xyz : vec3(0.0, 0.0, 1.0));
}

float relaxed(vec3 cell_2, vec3 around_1) {
    return (mix(cell_2.x, ((around_1.x - cell_2.y) / max(around_1.z, 1.0)), 1.4) * cell_2.z);
}

Screen coverScreen(uint index_1) {
    vec2 clip = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip, 0.0, 1.0), clip);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec3 around = vec3(0.0);
    ivec2 cell_3 = ivec2(screen.position.xy);
    vec4 texel = texelFetch(source, cell_3, 0);
    vec3 here = texel.xyz;
    vec3 _e10 = cellAt((cell_3 - RIGHT));
    vec3 _e13 = cellAt((cell_3 + RIGHT));
    vec3 _e16 = cellAt((cell_3 - DOWN));
    vec3 _e19 = cellAt((cell_3 + DOWN));
    around = (((_e10 + _e13) + _e16) + _e19);
    if ((((cell_3.x + cell_3.y) & 1) == 1)) {
        vec3 _e35 = cellAt(((cell_3 - DOWN) - RIGHT));
        vec3 _e40 = cellAt(((cell_3 - DOWN) + RIGHT));
        vec3 _e45 = cellAt(((cell_3 + DOWN) - RIGHT));
        vec3 _e50 = cellAt(((cell_3 + DOWN) + RIGHT));
        vec3 _e58 = cellAt((cell_3 - ivec2(2, 0)));
        float _e60 = relaxed(_e10, (((here + _e35) + _e45) + _e58));
        vec3 _e67 = cellAt((cell_3 + ivec2(2, 0)));
        float _e69 = relaxed(_e13, (((here + _e40) + _e50) + _e67));
        vec3 _e77 = cellAt((cell_3 - ivec2(0, 2)));
        float _e79 = relaxed(_e16, (((here + _e35) + _e40) + _e77));
        vec3 _e87 = cellAt((cell_3 + ivec2(0, 2)));
        float _e89 = relaxed(_e19, (((here + _e45) + _e50) + _e87));
        around.x = (((_e60 + _e69) + _e79) + _e89);
    }
    vec3 _e91 = around;
    float _e92 = relaxed(here, _e91);
    _fs2p_location0 = vec4(clamp(_e92, -30000.0, 30000.0), texel.yzw);
    return;
}
