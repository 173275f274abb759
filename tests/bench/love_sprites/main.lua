-- Times the standard tour of a job of sprites (see scenes.py), as one static sprite batch on one atlas.
-- BENCH_JOB and BENCH_FRAMES say what to run; with BENCH_STILL, every frame is the first. Prints each
-- frame's milliseconds. BENCH_PICTURE names a PNG of the first frame.

local graphics = love.graphics
local frames = tonumber(os.getenv("BENCH_FRAMES") or 24)

local SHADER = "vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) { return Texel(image, uv); }"

local function load_atlas(path)
    local file = assert(io.open(path, "rb"))
    local image = graphics.newImage(love.filesystem.newFileData(file:read("*a"), "atlas.png"), {mipmaps = true})
    file:close()
    image:setMipmapFilter("nearest")
    return image
end

local function read_job(path)
    local regions, batch, start = {}, nil, nil
    for line in io.lines(path) do
        local words = {}
        for word in line:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
        local kind, a, b, c, d, e = unpack(words)
        if kind == "camera" then
            start = {x = a, y = b}
        elseif kind == "texture" then
            batch = graphics.newSpriteBatch(load_atlas(a), 1000, "static")
        elseif kind == "region" then
            regions[#regions + 1] = graphics.newQuad(a, b, c, d, batch:getTexture():getDimensions())
        elseif kind == "sprite" then
            batch:add(regions[a + 1], b, c, math.rad(d), e)
        end
    end
    return batch, start
end

local function draw(batch, start, frame)
    local angle = 2 * math.pi * frame / frames
    graphics.clear(0, 0, 0)
    graphics.origin()
    graphics.translate(graphics.getWidth() / 2, graphics.getHeight() / 2)
    graphics.scale(2 ^ (1.3 * math.sin(2 * angle)))
    graphics.translate(-start.x - 600 * math.sin(angle), -start.y - 300 * math.sin(3 * angle))
    graphics.draw(batch)
    graphics.present()
end

local function save_next_frame(path)
    graphics.captureScreenshot(function(picture)
        local file = assert(io.open(path, "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
    end)
end

function love.run()
    local batch, start = read_job(os.getenv("BENCH_JOB"))
    collectgarbage()
    graphics.setShader(graphics.newShader(SHADER))
    graphics.setBlendMode("alpha", "premultiplied")
    if os.getenv("BENCH_PICTURE") then save_next_frame(os.getenv("BENCH_PICTURE")) end
    for frame = 0, 2 * frames - 1 do
        local began = love.timer.getTime()
        draw(batch, start, os.getenv("BENCH_STILL") and 0 or frame)
        if frame >= frames then print("frame", 1000 * (love.timer.getTime() - began)) end
    end
    return function() return 0 end
end
