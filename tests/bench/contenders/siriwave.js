// SiriWave's `ios9` style, as large as the box.
import SiriWave from 'siriwave';

export default ([{ element, width, height }]) => new SiriWave({ container: element, style: 'ios9', width, height });
