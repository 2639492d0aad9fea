#version 300 es

precision highp float;
precision highp int;

struct Face {
    vec4 position;
    vec2 place;
    vec4 low;
    vec4 high;
    vec4 air;
    vec4 veins;
    vec4 sun;
    vec4 map;
};
struct Globe {
    vec2 centre;
    float radius;
    float tilt;
    float low;
    float high;
    float air;
    float veins;
    float sea;
    float cloud;
    float bands;
    float relief;
    float rings;
    float seed;
    float spin;
    float haze;
};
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
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
const vec3 SUN = vec3(-0.72, -0.56, 0.41);
const vec2 RING_TILT = vec2(0.27, 0.963);
const uint TABLE_WIDTH = 1024u;

uniform highp sampler2D sky;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D dustMap;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in vec4 _vs2fs_location2;
flat in vec4 _vs2fs_location3;
flat in vec4 _vs2fs_location4;
flat in vec4 _vs2fs_location5;
flat in vec4 _vs2fs_location6;
layout(location = 0) out vec4 _fs2p_location0;

vec3 surface(Face face_1, vec3 normal) {
    vec3 sun = face_1.sun.xyz;
    float bands = face_1.air.w;
    float latitude = ((normal.y * 0.963) - (normal.z * 0.27));
    vec2 uv = (((normal.xy / vec2((1.0 + normal.z))) * 0.62) + face_1.map.xy);
    vec4 here_1 = textureLod(sky, vec2(uv), 0.0);
    vec2 belt = vec2(face_1.map.y, ((latitude * 0.5) + (((here_1.z - 0.5) * 0.1) * bands)));
    vec4 there = textureLod(sky, vec2(((bands > 0.0) ? belt : (uv + (sun.xy * 0.0025)))), 0.0);
    float height = mix(there.x, there.w, (0.15 + (0.5 * bands)));
    float land = clamp(((height - face_1.low.w) * 45.0), 0.0, 1.0);
    float slope = ((dot((here_1 - there), vec4(4.0, 0.0, 0.0, 1.0)) * face_1.veins.w) * land);
    float cloud = smoothstep(0.0, 0.22, (((mix(here_1.y, here_1.z, 0.6) + ((0.25 * latitude) * latitude)) + face_1.high.w) - 1.0));
    vec3 ground = mix((face_1.low.xyz * (0.5 + height)), (face_1.high.xyz * (0.55 + there.z)), (land * smoothstep(0.3, 0.62, height)));
    float facing = dot(normal, sun);
    float daylight = smoothstep(-0.15, 1.0, (facing + (slope * (1.0 - cloud))));
    float glint = ((pow(clamp((dot(normal, (sun + vec3(0.0, 0.0, 1.0))) * 0.595), 0.0, 1.0), 50.0) * (1.0 - land)) * 0.3);
    float vein = (clamp((1.0 - (abs((here_1.z - 0.5)) * 11.0)), 0.0, 1.0) * clamp((2.5 - (3.2 * here_1.x)), 0.0, 1.0));
    return (mix(((ground + vec3(glint)) + (((face_1.veins.xyz * vein) * vein) * ((0.8 / (0.04 + daylight)) + 0.2))), ((face_1.air.xyz * 0.2) + vec3(0.3)), cloud) * (0.04 + daylight));
}

vec4 rings(Face face_2) {
    vec3 place = vec3(face_2.place, ((face_2.place.y / 0.27) * 0.963));
    float across = ((length(place) - 1.28) / 0.77);
    vec4 _e21 = textureLod(sky, vec2(vec2(0.62, (across * 0.3))), 0.0);
    float grooves = _e21.w;
    float density = ((smoothstep(0.1, 0.8, grooves) * clamp((across * 14.0), 0.0, 1.0)) * clamp(((1.0 - across) * 5.0), 0.0, 1.0));
    float shadow = smoothstep(0.92, 1.06, length((place - (face_2.sun.xyz * min(0.0, dot(place, face_2.sun.xyz))))));
    return ((vec4((face_2.high.xyz * (0.08 + (0.8 * shadow))), 0.9) * density) * face_2.sun.w);
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_fs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_1) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_fs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_fs.dustMapHalf;
        vec4 texel = textureLod(dustMap, vec2(((((position_1 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel.x, texel.y, ((((texel.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec4 behindDust(vec4 color, vec2 pixel) {
    bool local = false;
    bool _e2 = hasDustMap();
    if (!(!(_e2))) {
        local = (color.w == 0.0);
    } else {
        local = true;
    }
    bool _e11 = local;
    if (_e11) {
        return color;
    }
    float _e14 = _group_0_binding_0_fs.pixel;
    vec2 _e18 = _group_0_binding_0_fs.viewHalf;
    float _e22 = _group_0_binding_0_fs.textureUp;
    Dust _e27 = dustAt((((pixel * _e14) - _e18) * vec2(1.0, -(_e22))));
    float bank = smoothstep(0.05, 0.9, _e27.density);
    vec3 _e34 = _group_0_binding_0_fs.moteColorA;
    vec3 _e37 = _group_0_binding_0_fs.moteColorB;
    float _e44 = _group_0_binding_0_fs.haze;
    vec3 _e48 = _group_0_binding_0_fs.ashColor;
    vec3 haze = ((((0.5 * (_e34 + _e37)) * bank) * _e44) + ((0.7 * _e48) * _e27.burnt));
    return vec4(((color.xyz * (1.0 - (0.6 * max(bank, _e27.burnt)))) + (haze * color.w)), color.w);
}

void main() {
    Face face = Face(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4, _vs2fs_location5, _vs2fs_location6);
    vec4 body = vec4(0.0);
    float radius = length(face.place);
    vec3 normal_1 = vec3(face.place, sqrt(max(0.0, (1.0 - (radius * radius)))));
    float thickness = (((1.0 - normal_1.z) * clamp(((1.16 - radius) / 0.16), 0.0, 1.0)) * (1.0 - (0.25 * face.map.w)));
    float sunward = (0.1 + smoothstep(-0.55, 0.9, dot(face.place, face.sun.xy)));
    float solid = clamp(((1.0 - radius) * face.map.z), 0.0, 1.0);
    body = vec4(((((face.air.xyz * thickness) * thickness) * mix(((thickness * thickness) * 0.4), 0.55, solid)) * sunward), solid);
    if ((solid > 0.0)) {
        vec4 _e57 = body;
        vec3 _e58 = surface(face, normal_1);
        body = (_e57 + vec4((mix(_e58, ((face.air.xyz * 0.04) * sunward), face.map.w) * solid), 0.0));
    }
    if ((face.sun.w != 0.0)) {
        vec4 _e75 = rings(face);
        vec4 ring = (_e75 * (1.0 - (0.3 * face.map.w)));
        vec4 _e83 = body;
        float _e85 = body.w;
        vec4 _e90 = body;
        body = ((face.place.y > 0.0) ? (ring + (_e90 * (1.0 - ring.w))) : (_e83 + (ring * (1.0 - _e85))));
    }
    {
        vec4 _e101 = body;
        vec4 _e104 = behindDust(_e101, face.position.xy);
        body = _e104;
    }
    vec4 _e105 = body;
    _fs2p_location0 = _e105;
    return;
}
