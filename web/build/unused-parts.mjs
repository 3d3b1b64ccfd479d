// The parts of bundled libraries that this project has no use for, in the form of shake.mjs.

/**
 * Under the options of web/chart/canvas.ts. tests/browser/chart.spec.ts checks that the whole
 * library draws the same pixels.
 */
export const chartJs = {
  idle: {
    animation: `applyAnimationsDefaults Animator.listen Animator.has Animator.running Animator.stop
      Animator.remove onAnimationsComplete DatasetController.updateSharedOptions`,
    events: `Chart.bindEvents Chart.unbindEvents Chart._checkEventBindings
      Chart._deactivateHidden Chart._replayActive`,
    dataEditedInPlace: `listenArrayEvents unlistenArrayEvents DatasetController._resetElements
      Chart._updateHiddenIndices`,
    stacking: 'isStacked clearStacks',
    otherLineShapes: 'PointElement.draw LineElement.updateControlPoints',
    layout: `applyScaleDefaults mergeScaleConfig Chart._updateLayout layouts.addBox
      layouts.removeBox layouts.configure LineController.getMaxOverflow`,
    clipping: 'toClip defaultClip getDatasetClipArea',
    scriptedOptions: 'needContext',
    changingPlugins: 'invalidatePlugins PluginService._notifyStateChanges',
    checks: 'assertPath getChart',
  },
  unreachable: {
    animation: `effects requestAnimFrame Animator.* onAnimationProgress
      DatasetController._resolveAnimations cancelAnimations Config.datasetAnimationScopeKeys DatasetController.reset Chart.reset Chart._resetElements
      Element.getProps`,
    events: `Interaction supportsEventListenerOptions getHoverColor _detectPlatform
      Chart.bindUserEvents Chart.bindResponsiveEvents Chart.getElementsAtEventForMode Chart.updateHoverStyle
      Chart.getActiveElements Chart.setActiveElements Chart._updateHoverStyles Chart._eventHandler
      Chart._handleEvent Chart._getActiveElements Chart._activeFilter Chart._filterActive
      Chart.isPointInArea Chart._deactivateDatasetElements DatasetController._setStyle
      DatasetController.getStyle DatasetController.setHoverStyle DatasetController.removeHoverStyle
      DatasetController._clearHoverStyle DatasetController._setDatasetHoverStyle
      DatasetController._removeDatasetHoverStyle DatasetController.getLabelAndValue
      Element.tooltipPosition Element.hasValue PointElement.inRange PointElement.inXRange
      PointElement.inYRange PointElement.getCenterPoint PointElement.getRange
      BasePlatform.addEventListener BasePlatform.removeEventListener BasePlatform.isAttached`,
    hiding: `Chart._updateVisibility Chart.hide Chart.show Chart.setDatasetVisibility
      Chart.toggleDataVisibility Chart.getDataVisibility Chart.getVisibleDatasetCount
      DatasetController._isDataVisible`,
    dataEditedInPlace: `DatasetController._sync DatasetController._onDataPush
      DatasetController._onDataPop DatasetController._onDataShift DatasetController._onDataSplice
      DatasetController._onDataUnshift Chart._getUniformDataChanges`,
    parsing: `convertObjectDataToArray isNotInOrder DatasetController.parsePrimitiveData
      DatasetController.parseArrayData DatasetController.parseObjectData`,
    clipping: 'clipArea unclipArea',
    stacking: 'updateStacks DatasetController.applyStack',
    otherLineShapes: `_steppedLineTo _bezierCurveTo doSplitByStyles strokePathDirect
      LineElement.interpolate LineElement.first LineElement.last LineElement.pathSegment`,
    layout: `Scale.* layouts.update positionIsHorizontal axisFromPosition axisFromType deriveScaleOptions
      Config._derivedOptions DatasetController.getMaxOverflow PointElement.size DatasetController.getMinMax
      DatasetController.updateRangeFromParsed DatasetController.getAllParsedValues
      DatasetController._getOtherScale`,
    scriptedOptions: `_resolveScriptable _resolveArray createDataContext
      DatasetController.getDataElement`,
    changingPlugins: `TypedRegistry.unregister Registry.remove Registry.addControllers
      Registry.addElements Registry.addPlugins Registry.addScales Registry.getPlugin
      Registry.removeControllers Registry.removeElements Registry.removePlugins
      Registry.removeScales Chart.unregister Chart.isPluginEnabled Chart.toBase64Image`,
  },
};

export const lzma = {
  idle: {},
  unreachable: {
    compressing: `Encoder.* LZMA.compress LZMA.compressString PROB_PRICES G_FAST_POS
      LzOutWindow.copyBlock LzOutWindow.putByte LzOutWindow.getByte LzOutWindow.flush
      LzOutWindow.isEmpty LzOutWindow.reset InputBuffer.readBytes InputBuffer.remaining
      OutputBuffer.writeByte OutputBuffer.write RangeDecoder.currentCode RangeDecoder.currentRange
      Decoder.literalCoder Decoder.outWindowReleaseStream Decoder.writeToOutput`,
    text: 'LZMA.decompressString LZMA.encodeString LZMA.decodeUTF8',
  },
};

/** Emscripten's glue, which is handed a compiled module, and whose bindings take one `val`. */
export const glue = {
  idle: {
    fetching: 'locateFile',
    otherTypes: '__embind_register_bigint',
    namesForDebugging: 'extendError',
  },
  unreachable: {
    fetching: 'instantiateAsync',
    overloads: 'ensureOverloadTable',
    otherTypes: 'throwUnboundTypeError UTF16ToString UTF32ToString stringToUTF32 lengthBytesUTF32',
  },
};
