#version 300 es

precision highp float;
precision highp int;

struct Point {
    vec4 position;
    vec4 shape;
    vec2 streak;
    vec3 energy;
};
struct ParticleIn {
    vec4 motion;
    vec3 timing;
    uint look;
};
struct Particle {
    vec2 position;
    vec2 velocity;
    float age;
    float life;
    float glow;
    uint look;
};
struct Kind {
    vec3 hotColor;
    float hotShare;
    vec3 coldColor;
    float fade;
    float life;
    float lifeSpread;
    float speed;
    float speedSpread;
    float drag;
    float response;
    float flow;
    float ragged;
    float radius;
    float brightness;
    float streak;
    float fadeIn;
    float stir;
    float sparkle;
};
struct Spark {
    vec2 clip;
    vec2 centre;
    vec2 streak;
    float radius;
    vec3 energy;
};
struct Range {
    uint base;
    uint size;
    uint liveStart;
    uint liveCount;
    uint bornStart;
    uint bornCount;
    uint firstBurst;
    uint burstCount;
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
    float moteKind;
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
    float atlasWidth;
    vec4 atlasLevels[4];
    Range ranges[3];
    Kind mote;
    Kind kinds[32];
};
const vec2 OUT_OF_SIGHT = vec2(4.0);

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

flat in vec4 _vs2fs_location0;
flat in vec2 _vs2fs_location1;
flat in vec3 _vs2fs_location2;
layout(location = 0) out vec4 _fs2p_location0;

Particle fromAttributes(ParticleIn row_1) {
    return Particle(row_1.motion.xy, row_1.motion.zw, row_1.timing.x, row_1.timing.y, row_1.timing.z, row_1.look);
}

vec2 halves(uint bits) {
    return ((vec2(float((bits & 65535u)), float((bits >> 16u))) + vec2(0.5)) / vec2(65536.0));
}

uint hash(uint value) {
    uint bits_1 = 0u;
    bits_1 = ((value ^ (value >> 16u)) * 2146121005u);
    uint _e7 = bits_1;
    uint _e8 = bits_1;
    bits_1 = ((_e7 ^ (_e8 >> 15u)) * 2221713035u);
    uint _e14 = bits_1;
    uint _e15 = bits_1;
    return (_e14 ^ (_e15 >> 16u));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec3 colorOf(Particle particle, Kind kind) {
    float t = (particle.age / particle.life);
    vec3 _e6 = unpackColor(particle.look);
    float heat = (clamp((1.0 - (t / max(kind.hotShare, 1e-6))), 0.0, 1.0) * float((kind.hotShare > 0.0)));
    vec3 ramp = mix((_e6 * mix(vec3(1.0), kind.coldColor, t)), kind.hotColor, (heat * heat));
    float glow2_ = (particle.glow * particle.glow);
    float stirred = (glow2_ / (glow2_ + 15625.0));
    float _e33 = peak(_e6);
    vec3 lit = ((mix((_e6 / vec3(max(_e33, 0.01))), kind.hotColor, stirred) * stirred) * kind.stir);
    float fadeIn = ((kind.fadeIn > 0.0) ? clamp((t / max(kind.fadeIn, 1e-6)), 0.0, 1.0) : 1.0);
    return ((((ramp + lit) * kind.brightness) * fadeIn) * pow(max((1.0 - t), 1e-6), kind.fade));
}

Spark sparkOf(uint slot_1, Particle particle_1, Kind kind_1) {
    float gain = 1.0;
    if ((kind_1.sparkle != 0.0)) {
        uint _e8 = hash(slot_1);
        vec2 _e9 = halves(_e8);
        gain = mix(1.0, (pow(_e9.x, 23.0) * 24.0), kind_1.sparkle);
    }
    float _e21 = _group_0_binding_0_fs.lightScale;
    float radius_1 = (kind_1.radius * _e21);
    float _e26 = _group_0_binding_0_fs.textureUp;
    float _e35 = _group_0_binding_0_fs.lightScale;
    vec2 travel = (((particle_1.velocity * vec2(1.0, -(_e26))) * kind_1.streak) * _e35);
    vec2 _e40 = _group_0_binding_0_fs.viewHalf;
    vec2 _e41 = toClip(particle_1.position, _e40);
    vec2 _e42 = targetUv(_e41);
    vec2 _e45 = _group_0_binding_0_fs.lightSize;
    vec3 _e59 = colorOf(particle_1, kind_1);
    float _e60 = gain;
    return Spark(_e41, (_e42 * _e45), (((0.5 * travel) * 20.0) / vec2(max(length(travel), 20.0))), clamp(radius_1, 1.5, 9.0), ((((_e59 * _e60) * 1.5707964) * radius_1) * radius_1));
}

Kind kindOf(Particle particle_2) {
    Kind _e7 = _group_0_binding_0_fs.kinds[(particle_2.look >> 24u)];
    return _e7;
}

float falloff(vec2 offset, vec2 streak, float radius) {
    float length2_ = dot(streak, streak);
    vec2 away = (offset - (streak * clamp((dot(offset, streak) / max(length2_, 1e-6)), -1.0, 1.0)));
    float area = (((1.5707964 * radius) * radius) + ((2.6666667 * radius) * sqrt(length2_)));
    return (max(0.0, (1.0 - (dot(away, away) / (radius * radius)))) / area);
}

vec3 compress(vec3 light) {
    float _e3 = _group_0_binding_0_fs.compression;
    float _e4 = peak(light);
    return (light / vec3((1.0 + (_e3 * _e4))));
}

void main() {
    Point point = Point(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    float _e10 = falloff((point.position.xy - point.shape.zw), point.streak, point.shape.y);
    vec3 light_1 = (point.energy * _e10);
    vec3 _e12 = compress(light_1);
    float _e15 = _group_0_binding_0_fs.compression;
    float _e16 = peak(_e12);
    _fs2p_location0 = vec4(_e12, (_e15 * _e16));
    return;
}
