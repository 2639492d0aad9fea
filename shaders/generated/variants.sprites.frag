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
struct Quad {
    vec4 position;
    vec2 corner;
    vec4 tint;
    vec4 detail;
    vec4 frame;
    vec3 style;
};
struct Sprite {
    vec2 centre;
    vec2 extent;
    vec2 facing;
    float shape;
    float flash;
    float color;
    float gain;
    float cover;
    float sheen;
    vec4 detail;
};
const uint TABLE_WIDTH = 1024u;
const uint ATLAS_LEVELS = 4u;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D atlas;

uniform highp sampler2D lightColors;

uniform highp sampler2D lightDirections;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in vec4 _vs2fs_location2;
flat in vec4 _vs2fs_location3;
flat in vec3 _vs2fs_location4;
layout(location = 0) out vec4 _fs2p_location0;

float inside(float distance_) {
    float _e3 = _group_0_binding_0_fs.pixel;
    return clamp((0.5 - (distance_ / _e3)), 0.0, 1.0);
}

vec4 glow(Quad quad_2) {
    float rest = max(0.0, (1.0 - length(quad_2.corner)));
    return (((quad_2.tint * rest) * rest) * (0.35 + (0.65 * rest)));
}

vec4 ring(Quad quad_3) {
    vec2 p = (quad_3.corner * ((quad_3.detail.x + quad_3.detail.y) + 3.0));
    float beyond = (length(p) - quad_3.detail.x);
    float _e22 = inside(beyond);
    float wash = (clamp((1.0 + (beyond / max(quad_3.detail.w, 0.001))), 0.0, 1.0) * _e22);
    float pastEnd = ((abs(atan(p.y, (p.x + 1e-5))) - (3.1415927 * quad_3.detail.z)) * quad_3.detail.x);
    float arc = ((quad_3.detail.z >= 1.0) ? 1.0 : clamp((-(pastEnd) / (4.0 * quad_3.detail.y)), 0.0, 1.0));
    float _e56 = inside((abs(beyond) - quad_3.detail.y));
    return ((quad_3.tint * max(_e56, (((0.45 * wash) * wash) * wash))) * arc);
}

vec4 bolt(Quad quad_4) {
    vec2 extent_1 = quad_4.frame.xy;
    vec2 p_1 = (quad_4.corner * extent_1);
    float head = (extent_1.x - extent_1.y);
    float along = max(quad_4.detail.x, clamp(((p_1.x + extent_1.x) / (head + extent_1.x)), 0.0, 1.0));
    float distance_1 = (length(vec2(max(0.0, (max(p_1.x, (-(p_1.x) * quad_4.detail.x)) - head)), p_1.y)) / (extent_1.y * mix(0.25, 1.0, along)));
    float rest_1 = max(0.0, (1.0 - distance_1));
    float core = (smoothstep(0.55, 0.85, rest_1) * along);
    float brightest = max(quad_4.tint.x, max(quad_4.tint.y, quad_4.tint.z));
    return vec4(((((quad_4.tint.xyz * rest_1) * rest_1) + vec3(((brightest * core) * 0.8))) * along), 0.0);
}

vec4 shot(Quad quad_5) {
    float distance_2 = length((quad_5.corner * quad_5.frame.xy));
    float radius = quad_5.detail.x;
    vec3 body = mix(vec3(1.0), quad_5.tint.xyz, smoothstep(0.32, 0.66, (distance_2 / radius)));
    float _e20 = inside(((distance_2 - radius) - 2.4));
    float aura = max(0.0, (1.0 - length(quad_5.corner)));
    float _e28 = inside((distance_2 - radius));
    return vec4(((body * _e28) + ((((quad_5.tint.xyz * aura) * aura) * 1.1) * (1.0 - _e20))), _e20);
}

vec4 lane(Quad quad_6) {
    vec2 extent_2 = quad_6.frame.xy;
    vec2 p_2 = (quad_6.corner * extent_2);
    float point = (((p_2.x - extent_2.x) + abs(p_2.y)) * 0.707);
    bool isRound = (quad_6.detail.y > 0.5);
    float radial = length(p_2);
    float distance_3 = ((isRound ? (radial - extent_2.y) : max((abs(p_2.y) - extent_2.y), point)) + 4.8);
    float _e31 = inside((abs(distance_3) - 1.1));
    float _e37 = inside(((abs(distance_3) - 1.1) - 1.68));
    float front = ((isRound ? radial : ((p_2.x + abs(p_2.y)) + (extent_2.x * (1.0 - quad_6.detail.x)))) - (extent_2.x * quad_6.detail.x));
    float _e55 = inside(distance_3);
    float _e68 = inside(front);
    float fill = ((_e55 * quad_6.detail.z) * ((0.04 + (0.2 * exp((min(0.0, distance_3) / 7.0)))) + (_e68 * (0.07 + (0.3 * exp((min(0.0, front) / (isRound ? 12.0 : 50.0))))))));
    float strength = (max(quad_6.detail.y, clamp(((p_2.x + extent_2.x) / 40.0), 0.0, 1.0)) * quad_6.tint.w);
    return (vec4((quad_6.tint.xyz * max(_e31, (fill * (1.0 - _e37)))), max((0.85 * _e37), fill)) * strength);
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec4 cornerOf(Sprite sprite, vec2 corner) {
    vec2 _e6 = rotate((corner * sprite.extent), sprite.facing);
    vec2 position_1 = (sprite.centre + _e6);
    vec2 _e10 = _group_0_binding_0_fs.viewHalf;
    vec2 _e11 = toClip(position_1, _e10);
    return vec4(_e11, 0.0, 1.0);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec4 tintOf(Sprite sprite_1) {
    vec3 _e3 = unpackColor(uint(sprite_1.color));
    return vec4(((_e3 * sprite_1.gain) * (1.0 - sprite_1.flash)), sprite_1.cover);
}

vec4 levelOf(vec4 region, float page, float halfWidth) {
    uint at_2 = (uint(page) * 5u);
    float _e14 = _group_0_binding_0_fs.pages[at_2].x;
    float texels = (abs((region.z - region.x)) * _e14);
    float _e18 = _group_0_binding_0_fs.pixel;
    float halvings = (log2(max(1.0, ((texels * _e18) / max((2.0 * abs(halfWidth)), 1e-6)))) + -0.3);
    vec4 level = _group_0_binding_0_fs.pages[((at_2 + 1u) + uint(clamp(roundEven(halvings), 0.0, 3.0)))];
    return (level.xyxy + (region * level.zwzw));
}

vec4 regionOf(Sprite sprite_2) {
    vec4 _e8 = levelOf(sprite_2.detail, max(0.0, -(sprite_2.shape)), sprite_2.extent.x);
    return _e8;
}

vec4 shadeImage(vec4 texel, vec4 tint, float flash) {
    return ((texel * tint) + vec4(vec3((texel.w * flash)), 0.0));
}

vec2 atlasUv(Quad quad_8) {
    return mix(quad_8.detail.xy, quad_8.detail.zw, ((quad_8.corner * 0.5) + vec2(0.5)));
}

vec3 litSurface(vec2 pixel, vec4 paint, vec3 normal, float gloss) {
    float _e6 = _group_0_binding_0_fs.pixel;
    vec2 _e10 = _group_0_binding_0_fs.viewHalf;
    vec2 uv = ((pixel * _e6) / (2.0 * _e10));
    vec4 _e17 = textureLod(lightColors, vec2(uv), 0.0);
    vec3 light = _e17.xyz;
    vec4 sum = textureLod(lightDirections, vec2(uv), 0.0);
    vec3 direction = (vec3(((2.0 * sum.xy) - vec2(sum.w)), sum.z) / vec3(max(sum.w, 0.0001)));
    float glint = pow(max(0.0, dot(normal, normalize((direction + vec3(0.0, 0.0, 1.001))))), 18.0);
    float _e50 = _group_0_binding_0_fs.litHalf.x;
    return ((light * float((_e50 > 0.0))) * (((mix(paint.xyz, paint.www, 0.2) * max(0.0, dot(normal, direction))) * 2.0) + vec3(((paint.w * gloss) * glint))));
}

vec4 shadeNormals(Quad quad_9) {
    vec2 _e3 = atlasUv(quad_9);
    vec4 paint_1 = textureLod(atlas, vec2(_e3), 0.0);
    vec4 map = textureLod(atlas, vec2(mix(quad_9.frame.xy, quad_9.frame.zw, ((quad_9.corner * 0.5) + vec2(0.5)))), 0.0);
    vec2 _e40 = rotate(((((2.0 * map.xy) - vec2(map.w)) / vec2(max(map.w, 0.01))) * vec2(1.0, -(quad_9.tint.w))), quad_9.style.yz);
    vec3 normal_1 = vec3(_e40, sqrt(max(0.0, (1.0 - dot(_e40, _e40)))));
    vec3 _e51 = litSurface(quad_9.position.xy, paint_1, normal_1, 0.3);
    return vec4((_e51 * quad_9.tint.xyz), 0.0);
}

void main() {
    Quad quad_1 = Quad(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4);
    float shape = quad_1.style.x;
    if ((shape <= 0.0)) {
        vec2 _e7 = atlasUv(quad_1);
        vec4 _e9 = textureLod(atlas, vec2(_e7), 0.0);
        vec4 _e13 = shadeImage(_e9, quad_1.tint, quad_1.style.y);
        _fs2p_location0 = _e13;
        return;
    }
    if ((shape == 1.0)) {
        vec4 _e16 = glow(quad_1);
        _fs2p_location0 = _e16;
        return;
    }
    if ((shape == 2.0)) {
        vec4 _e19 = ring(quad_1);
        _fs2p_location0 = _e19;
        return;
    }
    if ((shape == 3.0)) {
        vec4 _e22 = bolt(quad_1);
        _fs2p_location0 = _e22;
        return;
    }
    if ((shape == 4.0)) {
        vec4 _e25 = shot(quad_1);
        _fs2p_location0 = _e25;
        return;
    }
    if ((shape == 5.0)) {
        vec4 _e28 = lane(quad_1);
        _fs2p_location0 = _e28;
        return;
    }
    {
        if ((shape == 6.0)) {
            vec4 _e31 = shadeNormals(quad_1);
            _fs2p_location0 = _e31;
            return;
        }
    }
    _fs2p_location0 = vec4(0.0);
    return;
}
