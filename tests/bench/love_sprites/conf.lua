function love.conf(settings)
    settings.window = {width = 1920, height = 1080, vsync = 0, stencil = false, title = "LOVE"}
    settings.modules.audio = false
    settings.modules.sound = false
    settings.modules.joystick = false
    settings.modules.physics = false
end

-- LOVE's own handler shows the error in the window, and waits there.
function love.errorhandler(message)
    io.stderr:write(message, "\n")
end
