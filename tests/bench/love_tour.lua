-- What the LOVE programs share. Each loads it with dofile, since require stays inside its own folder.

local tour = {frames = tonumber(os.getenv("BENCH_FRAMES") or 24), zoom = tonumber(os.getenv("BENCH_ZOOM") or 1)}

-- For love.conf. `window` adds to the window's settings.
function tour.configure(settings, window)
    settings.window = {width = 1920, height = 1080, vsync = 0, title = "LOVE"}
    for key, value in pairs(window) do settings.window[key] = value end
    settings.modules.audio = false
    settings.modules.sound = false
    settings.modules.joystick = false
    settings.modules.physics = false
    -- LOVE's own handler shows the error in the window, and waits there.
    function love.errorhandler(message) io.stderr:write(message, "\n") end
end

function tour.load_image(path, mipmap_filter)
    local file = assert(io.open(path, "rb"))
    local data = love.filesystem.newFileData(file:read("*a"), "image.png")
    file:close()
    local image = love.graphics.newImage(data, {mipmaps = true})
    image:setMipmapFilter(mipmap_filter)
    return image
end

-- Iterates over the lines of BENCH_JOB, each as a list of its words and numbers.
function tour.job_lines()
    local next_line = io.lines(os.getenv("BENCH_JOB"))
    return function()
        local line, words = next_line(), {}
        if not line then return nil end
        for word in line:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
        return words
    end
end

-- The centre and the zoom of a frame of the standard tour, or of the one that BENCH_TOUR names.
function tour.camera(start, frame)
    if os.getenv("BENCH_TOUR") == "pan" then
        local step = frame % tour.frames / tour.zoom
        return start.x + 7 * step, start.y + 3 * step, tour.zoom
    end
    local angle = 2 * math.pi * frame / tour.frames
    return start.x + 600 * math.sin(angle) / tour.zoom, start.y + 300 * math.sin(3 * angle) / tour.zoom,
           tour.zoom * 2 ^ (1.3 * math.sin(2 * angle))
end

local function save_next_frame(path)
    love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open(path, "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
    end)
end

-- For love.run. Calls draw(frame) for two tours, with a shader of one fetch, and prints the second's milliseconds.
function tour.run(draw)
    collectgarbage()
    love.graphics.setShader(love.graphics.newShader(
        "vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) { return Texel(image, uv); }"))
    if os.getenv("BENCH_PICTURE") then save_next_frame(os.getenv("BENCH_PICTURE")) end
    for frame = 0, 2 * tour.frames - 1 do
        local began = love.timer.getTime()
        draw(frame)
        if frame >= tour.frames then print("frame", 1000 * (love.timer.getTime() - began)) end
    end
    return function() return 0 end
end

return tour
